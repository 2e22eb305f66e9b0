#include "nimkit/cli/flags.hpp"
#include "nimkit/cli/texts.hpp"

namespace nimkit::cli {
namespace {

Exit run_period(const Call& call) {
  call.report(ask_period(call), print_period);
  return Exit::answered;
}

}  // namespace

Command period_command() {
  return {{"period",
           "Find whether the values repeat, and prove it where a theorem can",
           "GAME",
           with_compound_flags({
               {"--to", "N", "How far to look (default: 2^20); it stops at a proof"},
               {"--of", "VALUATION", "As for table"},
               along_flag(),
               checkpoint_flag(),
           }),
           {"GAME", "GAME --to 1e8 --checkpoint values.ckpt"}},
          run_period};
}

}  // namespace nimkit::cli
