# It needs NVIDIA driver 580, and a GPU of compute capability 8.0 (not a T4 or V100) with 13 GiB free.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quizbot-model
spec:
  replicas: 1
  # A rolling update would wait for ever for the GPU that the old pod holds.
  strategy: {type: Recreate}
  progressDeadlineSeconds: 3600
  selector:
    matchLabels: {app.kubernetes.io/name: quizbot, app.kubernetes.io/component: model}
  template:
    metadata:
      labels: {app.kubernetes.io/name: quizbot, app.kubernetes.io/component: model}
    spec:
      # Any Service named `vllm` would otherwise set VLLM_PORT to tcp://…, which breaks the server.
      enableServiceLinks: false
      automountServiceAccountToken: false
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              # NVIDIA's GPU Feature Discovery sets these labels. Memory is in MiB.
              - matchExpressions:
                  - {key: nvidia.com/gpu.compute.major, operator: Gt, values: ["7"]}
                  - {key: nvidia.com/cuda.driver-version.major, operator: Gt, values: ["579"]}
                  - {key: nvidia.com/gpu.memory, operator: Gt, values: ["13311"]}
              # Without it, any GPU node may be tried.
              - matchExpressions:
                  - {key: nvidia.com/gpu.compute.major, operator: DoesNotExist}
      containers:
        - name: vllm
          image: vllm/vllm-openai:v0.33.0
          command: [vllm, serve]
          args:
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
          env:
            # The NVIDIA runtime refuses to start the container otherwise, so no model is downloaded.
            - {name: NVIDIA_REQUIRE_QUIZBOT, value: "driver>=580,arch>=8.0"}
            - {name: VLLM_NO_USAGE_STATS, value: "1"}
            - {name: VLLM_USE_FLASHINFER_SAMPLER, value: "0"}
            - name: HF_TOKEN
              valueFrom:
                secretKeyRef: {name: quizbot-model, key: hf-token, optional: true}
          # So that `kubectl describe pod` shows why it crashed.
          terminationMessagePolicy: FallbackToLogsOnError
          ports:
            - {name: http, containerPort: 8000}
          # The first start downloads the model.
          startupProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 10
            failureThreshold: 180
          livenessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 10
          resources:
            requests: {cpu: "2", memory: 12Gi}
            limits: {nvidia.com/gpu: 1}
          securityContext:
            allowPrivilegeEscalation: false
          volumeMounts:
            - {name: models, mountPath: /root/.cache}
            - {name: shm, mountPath: /dev/shm}
      volumes:
        - name: models
          persistentVolumeClaim: {claimName: quizbot-model}
        # Its processes talk through shared memory, of which a pod gets 64 MB.
        - name: shm
          emptyDir: {medium: Memory, sizeLimit: 4Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: quizbot-model
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: quizbot-model
spec:
  selector: {app.kubernetes.io/name: quizbot, app.kubernetes.io/component: model}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
# An API key would not guard all of vLLM's routes, so only the bot may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: quizbot-model
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: quizbot, app.kubernetes.io/component: model}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: quizbot, app.kubernetes.io/component: bot}
      ports:
        - port: 8000
