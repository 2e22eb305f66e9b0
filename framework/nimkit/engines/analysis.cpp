#include "nimkit/engines/analysis.hpp"
#include <boost/unordered/unordered_flat_map.hpp>

namespace nimkit::detail {

bool has_valuation(const Convention& convention, Engine engine) {
  return engine != Engine::whole && !convention.custom_rule && AnyValuation::exists_for(convention.compound);
}

bool has_one_component(const Problem& problem) {
  const bool ends_first = problem.convention.compound.ends == Ends::first;
  return count_if(problem.components,
                  [&](const ComponentRef& ref) { return ref.arena != nullptr || ends_first; }) == 1;
}

bool succeeds_as_finite(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const CycleError&) {
    return false;
  } catch (const MayBeEndless&) {
    return false;
  } catch (const OptionTooLarge&) {
    return false;
  }
}

std::optional<Limit> limit_that_stops(Meter& meter, std::int64_t allowance,
                                      const std::function<void()>& work) {
  const std::optional<Limit> limit = meter.limit_that_stops(meter.scaled(allowance), work);
  if (limit) meter.fall_short(*limit);
  return limit;
}

std::vector<ComponentRef> distinct_components(const Problem& problem) {
  std::vector<ComponentRef> distinct;
  for (std::size_t i = 0; const std::size_t first : first_equal(problem)) {
    if (first == i++ && problem.components[first].arena != nullptr)
      distinct.push_back(problem.components[first]);
  }
  return distinct;
}

std::vector<std::size_t> first_equal(const Problem& problem) {
  boost::unordered_flat_map<ComponentRef, std::size_t> first;
  std::vector<std::size_t> indices;
  indices.reserve(problem.components.size());
  for (const ComponentRef& ref : problem.components) {
    indices.push_back(first.try_emplace(ref, indices.size()).first->second);
  }
  return indices;
}

}  // namespace nimkit::detail
