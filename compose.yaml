services:
  lethe:
    build: .
    restart: unless-stopped
    stop_grace_period: 2m  # a tick that is waiting for a model can finish
    ports:
      - "127.0.0.1:8090:8090"
    volumes:
      - village:/data
    environment:
      LETHE_TOKEN: ${LETHE_TOKEN:?Set LETHE_TOKEN to a long secret, in .env or the shell}
      LETHE_PACE: ${LETHE_PACE:-60}
      TZ: ${TZ:-UTC}
      # Passed on if they are set. .env.example describes them.
      LETHE_PLAYER_TOKEN:
      LETHE_ALLOW_ORIGINS:
      OPENAI_API_KEY:
      GEMINI_API_KEY:
      OPENROUTER_API_KEY:
      GROQ_API_KEY:
      CEREBRAS_API_KEY:
      ANTHROPIC_API_KEY:
      OPENAI_BASE_URL:
      OLLAMA_API_BASE:
      LETHE_MODELS:
      LETHE_FREE_MODELS:
      LETHE_PRICES:
      LETHE_MAX_DAILY_COST_USD:
      LETHE_DAILY_TOKENS:
      LETHE_NIGHT_PACE:

volumes:
  village:
