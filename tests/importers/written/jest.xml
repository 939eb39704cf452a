<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="8" failures="2" errors="0" time="0.69">
  <testsuite name="undefined" errors="0" failures="2" skipped="1" timestamp="2027-01-02T13:59:42" time="0.348" tests="8">
    <testcase classname=" answers 0" name=" answers 0" time="0.002">
    </testcase>
    <testcase classname=" answers 1" name=" answers 1" time="0">
    </testcase>
    <testcase classname=" answers 2" name=" answers 2" time="0.001">
    </testcase>
    <testcase classname=" answers 3" name=" answers 3" time="0">
    </testcase>
    <testcase classname=" later" name=" later" time="0">
    </testcase>
    <testcase classname=" skipped" name=" skipped" time="0">
      <skipped/>
    </testcase>
    <testcase classname=" same name" name=" same name" time="0.006">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1</failure>
    </testcase>
    <testcase classname=" same name" name=" same name" time="0.001">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1</failure>
    </testcase>
    <testcase classname=" same name" name=" same name" time="0">
    </testcase>
  </testsuite>
</testsuites>