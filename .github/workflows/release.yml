name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  # npm's provenance and the MCP registry's login.
  id-token: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: .ci/run
      - name: Name the owner and the repository
        run: |
          sed -i "s|io.github.OWNER/|io.github.$GITHUB_REPOSITORY_OWNER/|" package.json server.json
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Validate server.json
        run: |
          gh release download --repo modelcontextprotocol/registry --pattern 'mcp-publisher_linux_amd64.tar.gz' --output - |
            tar -xz -C "$RUNNER_TEMP" mcp-publisher
          "$RUNNER_TEMP/mcp-publisher" validate
      - run: npm run pack:mcpb
      - name: Publish to npm
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish --provenance --access public
      - name: Publish to the MCP registry
        run: |
          "$RUNNER_TEMP/mcp-publisher" login github-oidc
          "$RUNNER_TEMP/mcp-publisher" publish
      - run: gh release create "$GITHUB_REF_NAME" out/mcp-2gis.mcpb --generate-notes
