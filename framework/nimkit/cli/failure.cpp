// Turns an error into an exit code and a message.
#include "nimkit/cli/texts.hpp"

#include <fmt/format.h>

#include "nimkit/storage/output_file.hpp"

namespace nimkit::cli {

Failure current_failure() {
  try {
    throw;
  } catch (const PipeClosed&) {
    return {Exit::answered, {}};
  } catch (const Cancelled& error) {
    return {Exit::interrupted, error.what()};
  } catch (const LimitError& error) {
    return {Exit::limit, with_remedies(error, as_flag)};
  } catch (const std::bad_alloc&) {
    return {Exit::limit,
            "the system's memory ran out before the limit of --max-memory; ask a smaller question"};
  } catch (const WriteError& error) {
    return {Exit::limit, error.what()};
  } catch (const InputError& error) {
    return {Exit::bad_input, with_remedies(error, as_flag)};
  } catch (const RulesError& error) {
    return {Exit::bad_input, error.what()};
  } catch (const std::exception& error) {
    const auto* const refusal = dynamic_cast<const std::system_error*>(&error);
    if (refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again)
      return {Exit::limit, "the system could not start a thread; raise its limit on processes or memory"};
    return {Exit::bad_input, fmt::format("an unexpected fault in the game or in nimkit: {}", error.what())};
  }
}

}  // namespace nimkit::cli
