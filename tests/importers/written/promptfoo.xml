<?xml version="1.0" encoding="UTF-8"?>
<testsuites errors="0" failures="6" name="promptfoo" skipped="0" tests="10" time="0.047">
  <testsuite errors="0" failures="6" name="[app] prompt 1" skipped="0" tests="10" time="0.047" timestamp="2027-01-02T14:01:29.931Z">
    <testcase name="test 1: right" time="0.007" classname="[app] prompt 1"></testcase>
    <testcase name="test 2: outage" time="0.006" classname="[app] prompt 1">
      <failure message="Assertion failed" type="assertion">Score: 0
Reason: Assertion failed
Failed assertions:
- llm-rubric</failure>
    </testcase>
    <testcase name="test 3: outage and wrong" time="0.006" classname="[app] prompt 1">
      <failure message="Assertion failed" type="assertion">Score: 0
Reason: Assertion failed
Failed assertions:
- contains
- llm-rubric</failure>
    </testcase>
    <testcase name="test 4: lax" time="0.006" classname="[app] prompt 1"></testcase>
    <testcase name="test 5: threw" time="0.006" classname="[app] prompt 1">
      <failure message="Assertion failed" type="assertion">Score: 0
Reason: Assertion failed
Failed assertions:
- javascript</failure>
    </testcase>
    <testcase name="test 6: weighed" time="0.006" classname="[app] prompt 1"></testcase>
    <testcase name="test 7: counted" time="0.005" classname="[app] prompt 1"></testcase>
    <testcase name="test 8: factual" time="0.002" classname="[app] prompt 1">
      <failure message="Assertion failed" type="assertion">Score: 0
Reason: Assertion failed
Failed assertions:
- factuality</failure>
    </testcase>
    <testcase name="test 9: negated" time="0.002" classname="[app] prompt 1">
      <failure message="Assertion failed" type="assertion">Score: 0
Reason: Assertion failed
Failed assertions:
- not-llm-rubric</failure>
    </testcase>
    <testcase name="test 10: set" time="0.001" classname="[app] prompt 1">
      <failure message="Assertion failed" type="assertion">Score: 0
Reason: Assertion failed
Failed assertions:
- assertion
- llm-rubric</failure>
    </testcase>
  </testsuite>
</testsuites>
