# The models that a run's subjects can name. Copy this file, keep the models that you have, and apply it:
#   ./assay up --models models.yaml
# providers.yaml, beside it, has a recipe for each provider.
models:
  gpt:
    provider: openai
    baseUrl: https://api.openai.com/v1
    model: gpt-6-luna
    apiKeyEnv: OPENAI_API_KEY   # or apiKeyFile, relative to this file
    rpm: 500                    # the limits of your account
    concurrency: 16
    parameters: {maxTokens: 16000}   # covers the reasoning too
    price: {input: 0.10, cachedInput: 0.01, output: 0.50}   # USD per million tokens; check your provider's prices

  local:                        # any OpenAI-compatible server, such as llama.cpp or vLLM
    provider: openai
    baseUrl: http://127.0.0.1:8000/v1
    model: my-model
    concurrency: 2
