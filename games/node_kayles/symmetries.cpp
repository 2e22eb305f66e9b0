#include "symmetries.hpp"

#include <numeric>

namespace node_kayles {
namespace {

/// Backtracking that narrows each vertex's possible images with every choice. Boost's VF2 cannot be given a
/// bound on its work.
class AutomorphismSearch {
 public:
  explicit AutomorphismSearch(const std::vector<VertexSet>& neighbourhoods) : around_(neighbourhoods) {}

  /// None if it gives up.
  std::vector<Symmetries::Map> run() {
    std::vector<VertexSet> images(around_.size());
    VertexSet all;
    for (unsigned from = 0; from < around_.size(); ++from) {
      all.add(from);
      for (unsigned to = 0; to < around_.size(); ++to) {
        if (around_[from].size() == around_[to].size()) images[from].add(to);
      }
    }
    extend(all, images);
    if (has_given_up()) found_.clear();
    return found_;
  }

 private:
  [[nodiscard]] bool has_given_up() const { return steps_left_ < 0 || found_.size() > Symmetries::most; }

  void extend(VertexSet unmapped, const std::vector<VertexSet>& images) {
    if (!unmapped.any()) return found_.push_back(map_);
    unsigned from = 0;
    unsigned fewest = VertexSet::capacity + 1;
    unmapped.for_each([&](unsigned vertex) {
      if (images[vertex].size() < fewest) from = vertex;
      fewest = images[from].size();
    });
    unmapped.remove(from);
    std::vector<VertexSet> narrowed(images.size());
    images[from].for_each([&](unsigned to) {
      if (has_given_up()) return;
      steps_left_ -= unmapped.size();
      map_[from] = static_cast<std::uint8_t>(to);
      unmapped.for_each([&](unsigned vertex) {
        narrowed[vertex] =
            around_[from].has(vertex) ? images[vertex] & around_[to] : images[vertex] - around_[to];
        narrowed[vertex].remove(to);
      });
      extend(unmapped, narrowed);
    });
  }

  const std::vector<VertexSet>& around_;
  Symmetries::Map map_{};
  std::vector<Symmetries::Map> found_;
  std::int64_t steps_left_ = 4'000'000;
};

}  // namespace

Symmetries::Symmetries(const std::vector<VertexSet>& neighbourhoods)
    : vertices_(neighbourhoods.size()),
      maps_(AutomorphismSearch(neighbourhoods).run()),
      inverses_(maps_.size()) {
  for (std::size_t i = 0; i < maps_.size(); ++i) {
    for (std::size_t vertex = 0; vertex < vertices_; ++vertex)
      inverses_[i][maps_[i][vertex]] = static_cast<std::uint8_t>(vertex);
  }
}

// It is the image that has the earliest vertices. Each vertex in turn rules out about half the maps, so only
// one image is made.
VertexSet Symmetries::representative(const VertexSet& set) const {
  if (maps_.size() < 2) return set;
  std::array<std::uint16_t, most> candidates;
  std::size_t count = maps_.size();
  std::iota(candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(count), 0);
  for (std::size_t vertex = 0; count > 1 && vertex < vertices_; ++vertex) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (set.has(inverses_[candidates[i]][vertex])) candidates[kept++] = candidates[i];
    }
    if (kept > 0) count = kept;
  }
  VertexSet image;
  set.for_each([&](unsigned vertex) { image.add(maps_[candidates[0]][vertex]); });
  return image;
}

}  // namespace node_kayles
