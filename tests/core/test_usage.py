import pytest

from eval_assets.core.responses import Usage
from eval_assets.core.usage import UnreadableUsage, read_usage, total_usage

# One request in each spelling: 1,000 in, of which 800 were cached, and 50 out, 30 of them thinking.
# fmt: off
SPELLINGS = {
    "openai": {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050,
               "prompt_tokens_details": {"cached_tokens": 800, "audio_tokens": None},
               "completion_tokens_details": {"reasoning_tokens": 30}},
    "responses": {"input_tokens": 1000, "output_tokens": 50,
                  "input_tokens_details": {"cached_tokens": 800}},
    "anthropic": {"input_tokens": 200, "cache_read_input_tokens": 800, "output_tokens": 50,
                  "cache_creation_input_tokens": 0, "service_tier": "standard"},
    "litellm": {"prompt_tokens": 1000, "completion_tokens": 50, "cache_read_input_tokens": 800},
    "deepseek": {"prompt_tokens": 1000, "completion_tokens": 50, "prompt_cache_hit_tokens": 800,
                 "prompt_cache_miss_tokens": 200},
    "gemini": {"promptTokenCount": 1000, "candidatesTokenCount": 20, "thoughtsTokenCount": 30,
               "cachedContentTokenCount": 800, "promptTokensDetails": [{"tokenCount": 1000}]},
    "gemini's sdk": {"prompt_token_count": 900, "tool_use_prompt_token_count": 100,
                     "candidates_token_count": 20, "thoughts_token_count": 30,
                     "cached_content_token_count": 800, "total_token_count": None},
    "bedrock": {"inputTokens": 200, "outputTokens": 50, "totalTokens": 1050,
                "cacheReadInputTokens": 800},
    "langchain": {"input_tokens": 1000, "output_tokens": 50, "total_tokens": 1050,
                  "input_token_details": {"cache_read": 800}},
    "vercel": {"inputTokens": 1000, "outputTokens": 50, "reasoningTokens": 30,
               "cachedInputTokens": 800},
    "vercel on anthropic": {"inputTokens": 200, "outputTokens": 50, "totalTokens": 250,
                            "cachedInputTokens": 800},
    "cohere": {"billed_units": {"input_tokens": 9, "output_tokens": 9}, "cached_tokens": 800.0,
               "tokens": {"input_tokens": 1000.0, "output_tokens": 50.0}},
    "inspect": {"input_tokens": 200, "output_tokens": 50, "total_tokens": 1050,
                "input_tokens_cache_read": 800},
    "a trace": {"gen_ai.usage.input_tokens": "1000", "gen_ai.usage.output_tokens": "50",
                "gen_ai.usage.cache_read.input_tokens": "800", "gen_ai.request.max_tokens": 9},
    "thinking beside": {"prompt_tokens": 1000, "completion_tokens": 20, "cached_tokens": 800,
                        "completion_tokens_details": {"reasoning_tokens": 30}},
}
# fmt: on


@pytest.mark.parametrize("block", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_counts(block):
    usage = read_usage(block)
    assert (usage.input_tokens, usage.cache_read_tokens, usage.output_tokens) == (1000, 800, 50)
    assert usage.tokens == 1050


def test_a_small_cache_beside_the_input_is_added():
    block = {"input_tokens": 900, "output_tokens": 1, "cache_creation_input_tokens": 100}
    assert read_usage(block) == Usage(1000, 1, cache_write_tokens=100)


def test_the_larger_of_the_total_and_its_parts_counts():
    assert Usage(20, 30, total_tokens=9050).tokens == 9050
    assert Usage(9000, 50, total_tokens=0).tokens == 9050


@pytest.mark.parametrize(
    "block",
    [
        {"input_tokens": -1},
        {"input_tokens": "many"},
        {"input_tokens": True},
        {"input_tokens": 1.5},
        {"input_tokens": 1, "output_tokens": 1, "dreaming_tokens": 9000},
        [1, 2],
    ],
)
def test_what_is_not_understood_is_an_error(block):
    with pytest.raises(UnreadableUsage):
        read_usage(block)


def test_nothing_reported_is_unknown_and_so_is_a_sum_with_a_hole():
    assert read_usage({"credits": 3}).tokens is None
    assert total_usage([Usage(1, 2), Usage()]).tokens is None
    both = total_usage([Usage(1, 2, cache_read_tokens=1), Usage(3, 4, total_tokens=10)])
    assert both == Usage(4, 6, total_tokens=13, cache_read_tokens=1, requests=2)
