#include "techniques/forcing/proof_search.hpp"

#include <algorithm>

#include "techniques/house_positions.hpp"

namespace unstuck {
namespace {

using Kind = Inference::Kind;

// Flags above a constraint's nine option bits.
constexpr unsigned kSatisfied = 1U << kGridSize;
constexpr unsigned kChanged = 2U << kGridSize;
constexpr unsigned kIgnored = 4U << kGridSize;
constexpr unsigned kInactive = kSatisfied | kIgnored;

constexpr int kMaxHouseGroupSize = 3;
constexpr int kMaxClauseGroupSize = 4;

}  // namespace

ProofSearch::ProofSearch(Analysis& analysis, std::span<const Clause> clauses)
    : board_(&analysis.getBoard()),
      clauses_(clauses.first(std::min<std::size_t>(clauses.size(), kMaxClauses))) {
  const HousePositionTable& positions = analysis.memoize<buildHousePositionTable>();
  initial_.candidates = board_->getCandidates();
  for (int index = 0; index < kConstraintCount; ++index) {
    const auto constraint = Constraint(index);
    initial_.options[index] = isCell(constraint)
                                  ? board_->getCandidates(Cell(index)).bits
                                  : positions[getHouse(constraint)][getDigit(constraint)].bits;
  }
  first_clause_option_.fill(-1);
  for (std::uint8_t index = 0; const Clause& clause : clauses_) {
    if (index == 0 || clause.lemma != clauses_[index - 1].lemma) {
      weighted_nodes_ |= NodeSet::of(static_cast<int>(nodes_.size()));
      nodes_.push_back({{}, {}, kLemmaFrameCount - 1});
    }
    lemma_nodes_.push_back(nodes_.size() - 1);
    initial_.options[kConstraintCount + index] = (1U << clause.size) - 1;
    for (int option = 0; option < clause.size; ++option) {
      std::int16_t& first = first_clause_option_[toIndex(clause.options[option])];
      clause_options_.push_back({index, static_cast<std::uint8_t>(option), first});
      first = static_cast<std::int16_t>(clause_options_.size() - 1);
    }
    ++index;
  }
}

void ProofSearch::restrictToDigit(Digit digit) {
  for (int index = 0; index < kConstraintCount; ++index) {
    const bool is_used = !isCell(Constraint(index)) && getDigit(Constraint(index)) == digit;
    initial_.options[index] = (initial_.options[index] & ~kIgnored) | (is_used ? 0 : kIgnored);
  }
}

Proof ProofSearch::refuteCandidate(Candidate candidate, int max_frames, int depth) {
  assert(depth < std::ssize(queues_));
  state_ = initial_;
  scopes_.clear();
  ProofNode refutation{};
  // The conclusion takes one frame.
  if (!searchScope(candidate, max_frames - 1, depth, refutation)) return {};
  Proof proof = std::move(scopes_.back());
  proof.push_back({Kind::kRefute, candidate, true});
  minimizeProof(*board_, proof);
  return proof;
}

// Assumes a candidate, and on success sets `refutation`. It leaves `state_` changed.
bool ProofSearch::searchScope(Candidate assumed, int max_cost, int depth, ProofNode& refutation) {
  const int first = static_cast<int>(nodes_.size());
  Queue& queue = queues_[depth];
  queue.reset(2 * max_cost);
  const NodeSet outer_weighted_nodes = weighted_nodes_;
  enqueueNode({{Kind::kAssume, assumed}, {}}, queue);
  bool is_refuted = false;
  for (std::size_t probed_size = 0; !is_refuted && nodes_.size() < kMaxNodes;) {
    if (queue.empty()) {
      if (depth == 0 || probed_size == nodes_.size()) break;
      probed_size = nodes_.size();
      probeCandidates(max_cost, depth - 1, queue);
      continue;
    }
    const ProofNode node = queue.pop();
    is_refuted = node.inference.kind == Kind::kConflict;
    // A scope was searched before the latest inferences, which may contradict a digit that it
    // forces.
    const auto is_contradicted = [&](const Inference& inference) {
      return inference.kind == Kind::kForce && !state_.candidates.contains(inference.candidate);
    };
    if (node.scope >= 0 && std::ranges::any_of(scopes_[node.scope], is_contradicted)) continue;
    if (is_refuted || node.inference.kind >= Kind::kGroup ||
        isUndecided(node.inference.candidate)) {
      applyNode(node, queue);
    }
  }
  if (is_refuted) {
    const NodeSet used = nodes_.back().dependencies;
    refutation = {{Kind::kRefute, assumed}, used, -1, static_cast<int>(scopes_.size())};
    Proof scope;
    for (int index = first; index < std::ssize(nodes_); ++index) {
      if (!used.contains(index) && index != first) continue;
      const ProofNode& node = nodes_[index];
      if (node.scope >= 0) scope.append_range(scopes_[node.scope]);
      scope.push_back(node.inference);
      refutation.dependencies -= NodeSet::of(index);
      refutation.extra_frames += 1 + node.extra_frames;
    }
    scopes_.push_back(std::move(scope));
  }
  nodes_.resize(first);
  weighted_nodes_ = outer_weighted_nodes;
  return is_refuted;
}

// Enqueues the refutation of each candidate that is one of two options: a single follows from it.
void ProofSearch::probeCandidates(int max_cost, int depth, Queue& queue) {
  const State stalled = state_;
  CandidateSet candidates;
  for (int index = 0; index < kConstraintCount + std::ssize(clauses_); ++index) {
    const IndexSet options{stalled.options[index]};
    if (options.size() != 2 || (options.bits & kInactive) != 0) continue;
    for (const int option : options) {
      candidates.add(index < kConstraintCount ? getOption(Constraint(index), option)
                                              : clauses_[index - kConstraintCount].options[option]);
    }
  }
  ProofNode refutation{};
  // What follows from an assumption that leads to no conflict leads to none itself.
  CandidateSet consistent = stalled.true_candidates;
  for (const Candidate candidate : candidates) {
    if (consistent.contains(candidate)) continue;
    if (searchScope(candidate, max_cost - 2, depth, refutation)) {
      enqueueNode(refutation, queue);
    } else {
      consistent |= state_.true_candidates;
    }
    state_ = stalled;
  }
}

bool ProofSearch::isUndecided(Candidate candidate) const {
  const auto [cell, digit] = candidate;
  return (state_.options[cell] & (kSatisfied | 1U << digit)) == 1U << digit;
}

// It ignores a group or a pair that no longer eliminates anything.
void ProofSearch::applyNode(const ProofNode& node, Queue& queue) {
  const int index = static_cast<int>(nodes_.size());
  // Written before it is read.
  // NOLINTNEXTLINE(*-member-init)
  std::array<std::uint16_t, kConstraintCount + kMaxClauses + 1> changed;
  int changed_count = 0;
  // Clears the candidate's option bits or, if it is true, marks its constraints satisfied.
  const auto update_candidate = [&](Candidate candidate, bool is_true) {
    const auto update_constraint = [&](int constraint, int option) {
      std::uint16_t& bits = state_.options[constraint];
      causes_[constraint][option] = index;
      changed[changed_count] = constraint;
      changed_count += (bits & kChanged) == 0 ? 1 : 0;
      bits = kChanged | (is_true ? bits | kSatisfied : bits & ~(1U << option));
    };
    update_constraint(candidate.cell, candidate.digit);
    const auto [row, column, box] = kHousePositions[candidate.cell];
    update_constraint(toConstraint(row.house, candidate.digit), row.index);
    update_constraint(toConstraint(column.house, candidate.digit), column.index);
    update_constraint(toConstraint(box.house, candidate.digit), box.index);
    for (int entry = first_clause_option_[toIndex(candidate)]; entry >= 0;
         entry = clause_options_[entry].next) {
      update_constraint(kConstraintCount + clause_options_[entry].clause,
                        clause_options_[entry].index);
    }
  };
  const auto eliminate_cells = [&](CellSet cells, Digit digit) {
    for (const Cell cell : cells& state_.candidates[digit]) {
      update_candidate({cell, digit}, false);
    }
    state_.candidates[digit] -= cells;
  };
  if (node.inference.kind <= Kind::kForce) {
    const auto [cell, true_digit] = node.inference.candidate;
    const DigitSet digits = DigitSet{state_.options[cell]} & DigitSet::all();
    state_.true_candidates.add(node.inference.candidate);
    update_candidate(node.inference.candidate, true);
    for (const Digit digit : digits) {
      eliminate_cells(digit == true_digit ? getPeers(cell) : CellSet::of(cell), digit);
    }
  } else {
    const CandidateSet eliminations = getEliminations(*board_, node.inference) & state_.candidates;
    for (const Digit digit : eliminations.getDigits()) eliminate_cells(eliminations[digit], digit);
    if (changed_count == 0 && node.inference.kind != Kind::kConflict) return;
  }
  ++inference_count_;
  nodes_.emplace_back(node).dependencies |= NodeSet::of(index);
  if (node.extra_frames > 0) weighted_nodes_ |= NodeSet::of(index);
  for (const int constraint : std::span(changed).first(changed_count)) {
    // With the flag still set, a changed partner does not match, so a pair is enqueued once.
    const IndexSet options{state_.options[constraint] &= ~kChanged};
    const int max_size = constraint < kConstraintCount ? kMaxHouseGroupSize : kMaxClauseGroupSize;
    if ((options.bits & kInactive) == 0 && options.size() <= max_size) {
      enqueueInferences(constraint, queue);
    }
  }
}

void ProofSearch::enqueueInferences(int constraint, Queue& queue) {
  const IndexSet options{state_.options[constraint]};
  const bool is_clause = constraint >= kConstraintCount;
  Inference inference{.kind = Kind::kConflict, .constraint = Constraint(constraint)};
  if (options.hasMultiple() && !is_clause) {
    if (!isCell(inference.constraint)) enqueueGroups(inference, queue);
    if (options.size() == 2) enqueuePairs(inference, queue);
    return;
  }
  NodeSet dependencies;
  if (is_clause) {
    inference.clause = &clauses_[constraint - kConstraintCount];
    dependencies = NodeSet::of(lemma_nodes_[constraint - kConstraintCount]);
  }
  if (options.hasMultiple()) {
    inference.kind = Kind::kGroup;
    inference.remaining = options;
  } else if (options.any()) {
    inference.kind = Kind::kForce;
    inference.candidate = inference.getOption(options.front());
  }
  addCauses(constraint, options, dependencies);
  enqueueNode({inference, dependencies}, queue);
}

// The options of a house all lie in a second house, which has more.
void ProofSearch::enqueueGroups(Inference inference, Queue& queue) {
  const IndexSet options{state_.options[inference.constraint]};
  const House house = getHouse(inference.constraint);
  const int first = options.front();
  // Three consecutive options, or in a box also a column's.
  IndexSet intersection = IndexSet::fromBits(0007U << first / 3 * 3);
  int crossing_kind = isBox(house) ? 0 : 2;
  if (isBox(house) && !options.isSubsetOf(intersection)) {
    intersection = IndexSet::fromBits(0111U << first % 3);
    crossing_kind = 1;
  }
  if (!options.isSubsetOf(intersection)) return;
  const House crossing = kHousePositions[getHouseCell(house, first)][crossing_kind].house;
  const IndexSet crossing_options =
      getOptionIndexes(toConstraint(crossing, getDigit(inference.constraint)));
  const IndexSet initial{initial_.options[inference.constraint]};
  if (crossing_options.size() == options.size() || initial.isSubsetOf(intersection)) return;
  inference.kind = Kind::kGroup;
  inference.remaining = initial & intersection;
  ProofNode node{inference, {}};
  addCauses(inference.constraint, inference.remaining, node.dependencies);
  enqueueNode(node, queue);
}

// A naked pair, a hidden pair or an X-wing.
void ProofSearch::enqueuePairs(Inference inference, Queue& queue) {
  const Constraint constraint = inference.constraint;
  inference.kind = Kind::kPair;
  inference.remaining = {state_.options[constraint]};
  const auto try_partner = [&](Constraint partner) {
    if (state_.options[partner] != inference.remaining.bits || partner == constraint) return;
    inference.partner = partner;
    ProofNode node{inference, {}};
    addCauses(constraint, inference.remaining, node.dependencies);
    addCauses(partner, inference.remaining, node.dependencies);
    enqueueNode(node, queue);
  };
  const int first = inference.remaining.front();
  const int second = inference.remaining.without(first).front();
  if (isCell(constraint)) {
    const CellSet cells = state_.candidates[Digit(first)] & state_.candidates[Digit(second)];
    for (const Cell peer : cells& getPeers(Cell(constraint))) try_partner(Constraint(peer));
    return;
  }
  const House house = getHouse(constraint);
  const Digit digit = getDigit(constraint);
  const IndexSet other_digits = (getOptionIndexes(Constraint(getHouseCell(house, first))) &
                                 getOptionIndexes(Constraint(getHouseCell(house, second))))
                                    .without(digit);
  const int first_parallel = isRow(house) ? 0 : kGridSize;
  const auto get_crossing_options = [&](int index) {
    return getOptionIndexes(toConstraint(House(kGridSize - first_parallel + index), digit));
  };
  const IndexSet parallels = isBox(house)
                                 ? IndexSet{}
                                 : (get_crossing_options(first) & get_crossing_options(second))
                                       .without(house - first_parallel);
  for (const int index : other_digits | parallels) {
    try_partner(toConstraint(house, Digit(index)));
    if (parallels.contains(index)) try_partner(toConstraint(House(first_parallel + index), digit));
  }
}

IndexSet ProofSearch::getOptionIndexes(Constraint constraint) const {
  return IndexSet{state_.options[constraint]} & IndexSet::all();
}

// Adds the nodes that eliminate the options of `constraint` outside `remaining`.
void ProofSearch::addCauses(int constraint, IndexSet remaining, NodeSet& dependencies) const {
  for (const int index : IndexSet{initial_.options[constraint]} - remaining) {
    dependencies |= nodes_[causes_[constraint][index]].dependencies;
  }
}

// At equal cost, a single or a conflict comes before a group or a pair.
void ProofSearch::enqueueNode(const ProofNode& node, Queue& queue) const {
  int cost = node.dependencies.size() + node.extra_frames;
  for (const int index : node.dependencies& weighted_nodes_) cost += nodes_[index].extra_frames;
  queue.push(node, 2 * cost + (node.inference.kind >= Kind::kGroup ? 1 : 0));
}

}  // namespace unstuck
