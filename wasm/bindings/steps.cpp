#include "bindings/steps.hpp"

#include <algorithm>
#include <span>

#include "bindings/binding.hpp"
#include "techniques/notation.hpp"

namespace unstuck::wasm {

static void encode(Encoder& encoder, const Mistake& mistake) {
  Record(encoder)
      .add("cell", mistake.candidate.cell)
      .add("digit", mistake.candidate.digit)
      .add("type", mistake.type);
}

static void encode(Encoder& encoder, const Section& section) {
  Record(encoder)
      .add("title", Text{section.title})
      .add("spans", PreviousSpans{})
      .add("start", section.start)
      .add("end", section.end);
}

namespace {

bool isStuck(Outcome outcome) {
  using enum Outcome;
  return outcome != kStep && outcome != kSolved && outcome != kMistake && outcome != kNoSolution;
}

const char* getMistakeKey(Mistake::Type type, bool is_unique) {
  if (type == Mistake::Type::kWrongDigit) {
    return is_unique ? "mistake.wrong-digit" : "mistake.wrong-digit.several";
  }
  return is_unique ? "mistake.erased-candidate" : "mistake.erased-candidate.several";
}

void addMistakeMessage(Frame& text, const Mistake& mistake, const Hint& hint) {
  const auto [cell, digit] = mistake.candidate;
  if (mistake.type == Mistake::Type::kErasedCandidate && hint.mark_style == MarkStyle::kBox) {
    text.addMessage("mistake.box-marks", {getBox(cell), digit});
  } else {
    text.addMessage(getMistakeKey(mistake.type, hint.validation.solutions == 1), {cell, digit});
  }
}

void addMistakeFields(Record& record, const Hint& hint) {
  const ValidationResult& validation = hint.validation;
  constexpr int kMaxNamedCount = 3;
  const int count = static_cast<int>(validation.mistakes.size());
  const int named_count = std::min(count, kMaxNamedCount);
  Frame nudge;
  nudge.addMessage(validation.full_bug ? "mistake.full-bug" : "mistake.nudge", {count});
  Frame text = validation.full_bug ? nudge : Frame();
  for (const Mistake& mistake : std::span(validation.mistakes).first(named_count)) {
    addMistakeMessage(text, mistake, hint);
  }
  if (count > named_count) text.addMessage("mistake.more", {count - named_count});
  record.add("text", Text{text})
      .add("spans", PreviousSpans{})
      .add("nudge", Text{nudge})
      .add("nudgeSpans", PreviousSpans{})
      .add("mistakes", validation.mistakes);
}

// The fields that every step has are in a fixed order, so that the decoder creates it in one go.
void writeStep(Encoder& encoder, const Step& step) {
  encoder.writeWord(step.technique);
  encoder.writeWord(1 + static_cast<int>(step.further_nudges.size()));
  writeText(encoder, step.nudge);
  for (const Frame& nudge : step.further_nudges) writeText(encoder, nudge);
  writeText(encoder, step.spotting);
  encoder.writeWord(static_cast<int>(step.frames.size()));
  for (const Frame& frame : step.frames) writeFrame(encoder, frame);
  encoder.writeWord(getRating(step));
  encoder.writeCandidates(step.result.placements);
  encoder.writeCandidates(step.result.eliminations);
  encoder.writeString(formatNotation(step));
  Record record = Record::appendTo(encoder);
  if (!step.sections.empty()) record.add("sections", step.sections);
  if (step.progress) record.add("progress", *step.progress);
}

}  // namespace

const char* getHintKind(Outcome outcome) {
  return isStuck(outcome) ? "stuck" : getEnumName(outcome);
}

void encode(Encoder& encoder, const Step& step) {
  encoder.writeType(ValueType::kStep);
  writeStep(encoder, step);
}

void encode(Encoder& encoder, const Hint& hint) {
  if (hint.step) {
    encoder.writeValue(ValueType::kStepHint, getAddress(getEnumName(hint.mark_style)));
    encoder.writeLiteral(hint.validation.solutions == 1 ? "hint.step" : "hint.step.several");
    return writeStep(encoder, *hint.step);
  }
  Record record(encoder);
  record.add("kind", getHintKind(hint.outcome)).add("markStyle", hint.mark_style);
  if (hint.outcome == Outcome::kMistake) {
    addMistakeFields(record, hint);
  } else {
    record.add("text", Text{Frame().addMessage(getEnumName<"hint.">(hint.outcome))})
        .add("spans", PreviousSpans{});
    if (isStuck(hint.outcome)) record.add("reason", hint.outcome);
  }
}

EMSCRIPTEN_BINDINGS(steps) {
  bindEnumeration<Argument::Kind>("ArgumentKind");
  bindEnumeration<Family>("Family");
  bindEnumeration<Frame::Item::Kind>("ItemKind");
  bindEnumeration<Mistake::Type>("MistakeType");
  bindEnumeration<Outcome>("Outcome");
  bindEnumeration<Role>("Role");
}

}  // namespace unstuck::wasm
