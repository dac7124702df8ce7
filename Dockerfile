FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run build

FROM node:24-bookworm-slim
WORKDIR /app
# The bundle has no dependencies. The manifest marks it as ES modules.
COPY --from=build /src/package.json /src/LICENSE ./
COPY --from=build /src/dist ./dist
USER 1000
EXPOSE 3000
ENTRYPOINT ["node", "dist/mcp-2gis.js"]
CMD ["--http", "--host", "0.0.0.0"]
