# Two replicas that share one rate budget through Valkey. docs/operating.md says how to make the Secret.
apiVersion: apps/v1
kind: Deployment
metadata: { name: mcp-2gis }
spec:
  replicas: 2
  selector: { matchLabels: { app: mcp-2gis } }
  template:
    metadata: { labels: { app: mcp-2gis } }
    spec:
      # The drain, plus the longest call.
      terminationGracePeriodSeconds: 45
      containers:
        - name: server
          image: mcp-2gis:0.1.0
          env:
            - name: DGIS_API_KEY
              valueFrom: { secretKeyRef: { name: mcp-2gis, key: api-key } }
            - { name: DGIS_TOKENS_FILE, value: /etc/mcp-2gis/tokens.json }
            - { name: DGIS_REDIS_URL, value: "redis://mcp-2gis-valkey:6379" }
            - { name: DGIS_ALLOWED_HOSTS, value: "mcp-2gis,mcp-2gis.default.svc.cluster.local" }
            - { name: DGIS_DRAIN_MS, value: "5000" }
          ports: [{ containerPort: 3000 }]
          readinessProbe: { httpGet: { path: /readyz, port: 3000 }, periodSeconds: 2 }
          livenessProbe: { httpGet: { path: /healthz, port: 3000 } }
          resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { memory: 512Mi } }
          securityContext:
            { runAsNonRoot: true, readOnlyRootFilesystem: true, allowPrivilegeEscalation: false }
          volumeMounts: [{ name: tokens, mountPath: /etc/mcp-2gis, readOnly: true }]
      volumes:
        - name: tokens
          secret: { secretName: mcp-2gis, items: [{ key: tokens.json, path: tokens.json }] }
---
apiVersion: v1
kind: Service
metadata: { name: mcp-2gis }
spec:
  selector: { app: mcp-2gis }
  ports: [{ port: 80, targetPort: 3000 }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: mcp-2gis-valkey }
spec:
  selector: { matchLabels: { app: mcp-2gis-valkey } }
  template:
    metadata: { labels: { app: mcp-2gis-valkey } }
    spec:
      containers:
        # It holds one minute's counters, so it needs no disk.
        - { name: valkey, image: "valkey/valkey:8-alpine", args: [--save, ""] }
---
apiVersion: v1
kind: Service
metadata: { name: mcp-2gis-valkey }
spec:
  selector: { app: mcp-2gis-valkey }
  ports: [{ port: 6379 }]
