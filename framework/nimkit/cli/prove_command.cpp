#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

void print_proof(const ProveAnswer& answer, Output& output) {
  const Proof& proof = answer.proof;
  const Style style = proof.status == Proof::Status::proved ? Style::good
                      : proof.status == Proof::Status::none ? Style::bold
                                                            : Style::bad;
  output.line(output.styled(style, printable(proof.sentences.front())));
  for (const std::string& sentence : std::span(proof.sentences).subspan(1)) output.line(printable(sentence));
  if (answer.game && proof.states && !proof.formula)
    output.line(output.styled(Style::dim, "'draw GAME --automaton' shows the automaton."));
}

Exit run_prove(const Call& call) {
  const ProveAnswer answer = ask_prove(call);
  call.report(answer, print_proof);
  const Proof::Status status = answer.proof.status;
  return status == Proof::Status::proved ? Exit::answered
         : status == Proof::Status::none ? Exit::limit
                                         : Exit::counterexample;
}

}  // namespace

Command prove_command() {
  return {{"prove",
           "Find the law of a game, and prove it for every size",
           "GAME",
           with_compound_flags({
               {"--of", "outcome|grundy", "Who wins one component, or its Grundy value (default: outcome)"},
               {"--losing", "CONDITION", "Prove or refute that the player to move loses exactly then"},
               {"--value", "TERM", "Prove or refute that this is the Grundy value"},
               {"--output", "FILE", "Write the proof there, as a certificate"},
               {"--check", "FILE", "Instead, check a certificate"},
           }),
           {"'a,b -> a-k,b+1 | a+1,b-k for k>=2'",
            "'n -> n-k for 1<=k<=3' --value 'n % 4' --output proof.txt", "--check proof.txt"}},
          run_prove};
}

}  // namespace nimkit::cli
