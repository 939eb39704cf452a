<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="8" failures="2" errors="1" time="0.409">
  <testsuite name="undefined" errors="0" failures="2" skipped="1" timestamp="2027-01-02T13:59:44" time="0.178" tests="8">
    <testcase classname=" answers 0" name=" answers 0" time="0.006">
    </testcase>
    <testcase classname=" answers 1" name=" answers 1" time="0">
    </testcase>
    <testcase classname=" answers 2" name=" answers 2" time="0">
    </testcase>
    <testcase classname=" answers 3" name=" answers 3" time="0.001">
    </testcase>
    <testcase classname=" later" name=" later" time="0">
    </testcase>
    <testcase classname=" skipped" name=" skipped" time="0">
      <skipped/>
    </testcase>
    <testcase classname=" same name" name=" same name" time="0.007">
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
  <testsuite name="j/broken.test.js" errors="1" failures="0" skipped="0" timestamp="1970-01-01T00:00:00" time="0" tests="0">
    <testcase classname="Test suite failed to run" name="j/broken.test.js" time="0">
      <error>  ● Test suite failed to run

    Cannot find module &apos;./missing.js&apos; from &apos;j/broken.test.js&apos;

    &gt; 1 | require(&apos;./missing.js&apos;)
        | ^
      2 |

</error>
    </testcase>
    <testcase classname="Test suite failed to run" name="j/broken.test.js" time="0">
      <failure>{&quot;code&quot;:&quot;MODULE_NOT_FOUND&quot;,&quot;hint&quot;:&quot;&quot;,&quot;requireStack&quot;:[&quot;/project/j/broken.test.js&quot;],&quot;siblingWithSimilarExtensionFound&quot;:false,&quot;moduleName&quot;:&quot;./missing.js&quot;,&quot;_originalMessage&quot;:&quot;Cannot find module &apos;./missing.js&apos; from &apos;j/broken.test.js&apos;&quot;}</failure>
    </testcase>
  </testsuite>
</testsuites>