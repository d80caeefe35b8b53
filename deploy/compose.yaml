# From the repository's root, once `quizbot setup` has written .env:
#   docker compose -f deploy/compose.yaml up --detach --build
name: quizbot

services:
  bot:
    image: quizbot:0.1.0
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: ../.env
        required: false
    # These win over .env, whose addresses are for a bot outside a container.
    environment:
      QUIZBOT_HOST: 0.0.0.0
      QUIZBOT_PORT: "3000"
      QUIZBOT_REDIS_URL: redis://redis:6379/0
      QUIZBOT_LLM_URL: ${QUIZBOT_LLM_URL:-http://vllm:8000/v1}
      QUIZBOT_LLM_MODEL: ${QUIZBOT_LLM_MODEL:-}
    ports:
      - 127.0.0.1:3000:3000
    networks: [default, store]
    # Not vllm: it takes minutes to load, and the quiz works without it.
    depends_on:
      redis:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  redis:
    image: valkey/valkey:9-alpine
    command:
      - valkey-server
      - --dir
      - /data
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --maxmemory-policy
      - noeviction
      # It has no password, since only the bot is on its network.
      - --protected-mode
      - "no"
    volumes:
      - redis:/data
    networks: [store]
    healthcheck:
      # While it loads its file it answers with an error, yet valkey-cli exits with 0.
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 5s
      timeout: 5s
      start_period: 2m
    restart: unless-stopped

  # It needs NVIDIA driver 580, and a GPU of compute capability 8.0 (not a T4 or V100) with 13 GiB free.
  # No port is published: an API key would not guard all of vLLM's routes.
  vllm:
    image: vllm/vllm-openai:v0.33.0
    entrypoint: [vllm, serve]
    command:
      - google/gemma-4-12B-it-qat-w4a16-ct
      - --host=0.0.0.0
      - --port=8000
      - --gpu-memory-utilization=0.90
      - --enable-prefix-caching
      - --enable-chunked-prefill
      - --enable-prompt-tokens-details
      - --scheduling-policy=priority
      - --max-model-len=8192
      - --language-model-only
      - --reasoning-parser=gemma4
    environment:
      # The NVIDIA runtime refuses to start the container otherwise, so no model is downloaded.
      NVIDIA_REQUIRE_QUIZBOT: driver>=580,arch>=8.0
      VLLM_NO_USAGE_STATS: "1"
      VLLM_USE_FLASHINFER_SAMPLER: "0"
      HF_TOKEN: ${HF_TOKEN:-}
    volumes:
      - models:/root/.cache
    # Its processes talk through shared memory, of which Docker gives 64 MB.
    shm_size: 4gb
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
      interval: 30s
      timeout: 10s
      # The first start downloads the model.
      start_period: 30m
    restart: unless-stopped

networks:
  store:
    internal: true

volumes:
  redis:
  models:
