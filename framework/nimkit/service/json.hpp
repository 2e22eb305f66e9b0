// How numbers, values, text and moves are written in every answer's JSON.
#pragma once

#include <boost/json/value.hpp>

#include "nimkit/service/service.hpp"

namespace nimkit::detail {

namespace json = boost::json;

/// Beyond this, readers that use doubles would round a number, so it is written as a decimal string.
inline constexpr std::int64_t largest_json_integer = std::int64_t{1} << 53;

json::value integer_json(std::optional<std::int64_t> number);
/// The same for a number in decimal.
json::value count_json(const std::optional<std::string>& count);
/// Null where the value is undefined or unknown.
json::value value_json(const Value& value);
/// Bytes that are not UTF-8 become U+FFFD, so that the output stays JSON.
json::value text_json(std::string_view text);
inline json::value optional_text_json(const std::optional<std::string>& text) {
  return text ? text_json(*text) : nullptr;
}
json::array words_json(const std::vector<std::string>& words);
/// Null past 10^6 words.
json::value position_json(const std::vector<std::string>& words);
json::value move_json(const WrittenMove& move, const Situation& position);
json::value limit_json(Limit limit);
json::object compound_json(const Convention& convention);

json::array blocks_json(const Document& document);
void mark_as_conjecture(json::object& object, const std::string& assumes);
void mark_grounds(json::object& object, Grounds grounds);
/// Adds the fields that say which positions a study is about.
json::object with_space(json::object object, const HeapSpace& space);

// For a front end that takes the long part of these answers as numbers.
json::object table_json_without_values(const Table& table);
json::object list_json_without_positions(const ListAnswer& answer, std::uint64_t count, Grounds grounds);

std::string json_text(const json::value& value);
inline void write_line(const json::value& value, const Sink& sink) { sink(json_text(value) + "\n"); }

}  // namespace nimkit::detail
