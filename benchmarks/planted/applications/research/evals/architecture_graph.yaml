components:
  - id: feedback
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/feedback.ts:generateFeedback
    target: {node: "../src/feedback.ts:generateFeedback"}

  - id: final_answer
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/deep-research.ts:writeFinalAnswer
    target: {node: "../src/deep-research.ts:writeFinalAnswer"}

  - id: final_report
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/deep-research.ts:writeFinalReport
    target: {node: "../src/deep-research.ts:writeFinalReport"}

  - id: research
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/deep-research.ts:deepResearch
