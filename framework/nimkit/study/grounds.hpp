// What an answer about a whole range rests on.
#pragma once

namespace nimkit::detail {

enum class Grounds {
  /// The values as the solver or an assumed law gives them.
  each_value,
  /// A law that was proved for the purpose.
  proof,
  /// The form that an assumed law seems to have, going by a sample of its values.
  sampled_law
};

}  // namespace nimkit::detail
