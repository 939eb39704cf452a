<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="19" failures="2" errors="0" time="0.026225055">
    <testsuite name="v/broken.test.js" timestamp="2027-01-02T13:59:40.981Z" hostname="vm" tests="1" failures="1" errors="0" skipped="0" time="0">
        <testcase classname="v/broken.test.js" name="v/broken.test.js" time="0">
            <failure message="Cannot find module &apos;./missing.js&apos; imported from /project/v/broken.test.js" type="Error">
Error: Cannot find module &apos;./missing.js&apos; imported from /project/v/broken.test.js
 ❯ v/broken.test.js:1:1

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯
Serialized Error: { code: &apos;ERR_MODULE_NOT_FOUND&apos; }
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="v/good.test.js" timestamp="2027-01-02T13:59:40.990Z" hostname="vm" tests="14" failures="0" errors="0" skipped="1" time="0.016661614">
        <testcase classname="v/good.test.js" name="answers 0" time="0.001247872">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 1" time="0.000182362">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 2" time="0.000069714">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 3" time="0.003797857">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 4" time="0.000130936">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 5" time="0.000052428">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 6" time="0.000045598">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 7" time="0.00005406">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 8" time="0.000066449">
        </testcase>
        <testcase classname="v/good.test.js" name="answers 9" time="0.0000866">
        </testcase>
        <testcase classname="v/good.test.js" name="later" time="0">
            <skipped/>
        </testcase>
        <testcase classname="v/good.test.js" name="flaky" time="0.009055623">
        </testcase>
        <testcase classname="v/good.test.js" name="same name" time="0.000120901">
        </testcase>
        <testcase classname="v/good.test.js" name="same name" time="0.000035483">
        </testcase>
    </testsuite>
    <testsuite name="v/hook.test.js" timestamp="2027-01-02T13:59:40.991Z" hostname="vm" tests="4" failures="1" errors="0" skipped="2" time="0.009563441">
        <testcase classname="v/hook.test.js" name="suite &gt; a" time="0">
            <skipped/>
        </testcase>
        <testcase classname="v/hook.test.js" name="suite &gt; b" time="0">
            <skipped/>
        </testcase>
        <testcase classname="v/hook.test.js" name="leaks" time="0.001581961">
        </testcase>
        <testcase classname="v/hook.test.js" name="suite" time="0.004254038">
            <failure message="no model" type="Error">
Error: no model
 ❯ v/hook.test.js:2:44
            </failure>
        </testcase>
    </testsuite>
</testsuites>
