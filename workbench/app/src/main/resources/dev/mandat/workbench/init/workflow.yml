name: mandat

on:
  pull_request:
  pull_request_review:
    types: [submitted, dismissed]

permissions:
  contents: read
  pull-requests: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17

      - name: Build mandat
        env:
          MANDAT_GIT_URL: ${{ vars.MANDAT_GIT_URL }}
        run: |
          git clone --depth 1 "${MANDAT_GIT_URL:?set this repository variable to the git URL of mandat}" "$RUNNER_TEMP/mandat"
          "$RUNNER_TEMP/mandat/mandat" --version

      # Each reviewer's last word counts, and only if it was about the commit that would merge.
      - name: List the approvals
        env:
          GH_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.pull_request.number }}
          HEAD_SHA: ${{ github.event.pull_request.head.sha }}
        shell: bash
        run: |
          gh api --paginate "repos/$GITHUB_REPOSITORY/pulls/$PULL/reviews" |
            jq -rs 'add | map(select(.state != "COMMENTED" and .state != "PENDING")) | group_by(.user.login) | map(last)
              | .[] | select(.state == "APPROVED" and .commit_id == env.HEAD_SHA) | .user.login' > "$RUNNER_TEMP/approvals"

      # Add here the steps that install what your verify command needs.

      - name: Gate
        env:
          BASE: ${{ github.event.pull_request.base.ref }}
          AUTHOR: ${{ github.event.pull_request.user.login }}
        shell: bash
        run: |
          approvals=()
          while read -r login; do approvals+=(--approved-by "@$login"); done < "$RUNNER_TEMP/approvals"
          "$RUNNER_TEMP/mandat/mandat" gate --base "origin/$BASE" --author "@$AUTHOR" "${approvals[@]}"
