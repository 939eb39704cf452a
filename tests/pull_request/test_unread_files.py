import pytest

from eval_assets.pull_request.reports import headline
from eval_assets.scan.unread import model_sdks
from tests.pull_request.conftest import found

PLAIN = 'package main\n\nimport (\n\t"fmt"\n)\n'
CALLING = PLAIN.replace('"fmt"', '"fmt"\n\topenai "github.com/sashabaranov/go-openai"')


@pytest.mark.parametrize(
    ("text", "sdk"),
    [
        (CALLING, "OpenAI"),
        ('import "github.com/anthropics/anthropic-sdk-go"', "Anthropic"),
        ('import (\r\n\t"google.golang.org/genai"\r\n)', "Google Gen AI"),
        ("import dev.langchain4j.model.chat.ChatModel;", "LangChain"),
        ("import org.springframework.ai.chat.client.ChatClient", "Spring AI"),
        ("import software.amazon.awssdk.services.bedrockruntime.*;", "Bedrock"),
        ("\ufeffusing Microsoft.SemanticKernel;", "Semantic Kernel"),
        ("using Azure.AI.OpenAI;", "OpenAI"),
        ("use async_openai::{Client};", "OpenAI"),
        ("let client = async_openai::Client::new();", "OpenAI"),
        ("client = OpenAI::Client.new", "OpenAI"),
        ("chat = RubyLLM.chat", "an agent framework"),
        ("use OpenAI\\Client;", "OpenAI"),
        ("library(ellmer)", "an agent framework"),
        ('<script>import { generateText } from "ai"</script>', "the AI SDK"),
        ("<script>\nimport {\n  streamText,\n} from 'ai'", "the AI SDK"),
        ('   "source": [\n    "from openai import OpenAI\\n",', "OpenAI"),
        ('{"cells":[{"source":["x = 1\\n","import anthropic\\n"]}]}', "Anthropic"),
        ("curl https://api.openai.com/v1/responses", "a model's HTTP API"),
    ],
)
def test_a_known_sdk_is_recognised(text, sdk):
    assert list(model_sdks(text.encode())) == [sdk]


@pytest.mark.parametrize(
    "text", [PLAIN, "// import openai later", 'import "example.com/coherent"', 'log("openai")']
)
def test_a_mention_is_no_import(text):
    assert not model_sdks(text.encode())


def test_a_new_sdk_blocks_until_it_is_exempt(pr):
    pr.write("services/bot/main.go", PLAIN)
    report = pr.gate()
    assert headline(report) == "PR gate PASSED. It could not read 1 changed file"
    pr.merge()
    assert headline(pr.gate()) == "PR gate PASSED"
    pr.write("services/bot/main.go", CALLING)
    assert [(v.rule, v.file, v.line) for v in pr.gate().violations] == [
        (5, "services/bot/main.go", 5)
    ]
    pr.set("source", exempt=[{"module": "../services/bot/main.go", "reason": "Offline."}])
    report = pr.gate()
    assert found(report) == {(4, "services/bot/main.go")}  # as for any new exemption
    assert not any("excused" in warning for warning in report.warnings)


def test_a_component_accounts_for_it(pr):
    pr.write("app/bot/main.go", CALLING)
    pr.set("component", source="../app/bot")
    assert (5, "app/bot/main.go") not in found(pr.gate())


def test_an_edit_or_a_move_is_not_new_and_a_copy_is(pr):
    pr.write("app/a.go", CALLING)
    pr.write("app/b.go", CALLING + "// b\n")
    pr.merge()
    pr.append("app/a.go", "func more() {}\n")
    (pr.top / "app/b.go").rename(pr.top / "app/moved.go")
    pr.write("app/a_test.go", CALLING)
    assert not found(pr.gate())
    pr.write("app/copy.go", CALLING)
    assert found(pr.gate()) == {(5, "app/copy.go")}
