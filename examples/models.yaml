# The models that a run's subjects can name. Copy this file, keep the models that you have, and apply it:
#   ./assay up --models models.yaml
models:
  gpt:
    provider: openai
    baseUrl: https://api.openai.com/v1
    model: gpt-4o-mini
    apiKeyEnv: OPENAI_API_KEY   # or apiKeyFile, relative to this file
    rpm: 500                    # the limits of your account
    concurrency: 16
    parameters: {maxTokens: 2000}
    price: {input: 0.15, cachedInput: 0.075, output: 0.60}   # USD per million tokens; check your provider's prices

  local:                        # any OpenAI-compatible server, such as llama.cpp or vLLM
    provider: openai
    baseUrl: http://127.0.0.1:8000/v1
    model: my-model
    concurrency: 2
