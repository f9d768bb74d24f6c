cases:
  - name: the files to open come root first, without samples and other people's code
    call: project_files
    args:
      paths:
        - apps/web/package.json
        - apps/web/README.md
        - CONTRIBUTING.md
        - examples/blog/package.json
        - Makefile
        - node_modules/left-pad/package.json
        - README.md
        - tests/broken/Cargo.toml
        - .env
        - yarn.lock
    expect: [Makefile, README.md, apps/web/package.json]

  - name: no path leads out of the repository
    call: project_files
    args: {paths: [../package.json, /package.json, a/../../go.mod, "C:/go.mod", 'a\..\b/go.mod']}
    expect: []

  - name: what can't be parsed is skipped
    call: read_project
    args:
      paths: [package.json, Cargo.toml, pom.xml, go.mod, Gemfile, Taskfile.yml, composer.json]
      files:
        package.json: '{"dependencies": {"stripe": '
        Cargo.toml: "[dependencies\naxum = '1'"
        pom.xml: <project><dependency><artifactId>junit</artifactId>
        go.mod: not a module
        Taskfile.yml: "tasks: ["
        composer.json: "[1]"
        Gemfile: gem 'sinatra'
    expect: {frameworks: [Sinatra], libraries: [], test_commands: []}

  - name: a file that isn't among the paths is ignored
    call: read_project
    args: {paths: [], files: {Gemfile: gem 'sinatra'}}
    expect: {languages: [], frameworks: [], summary: null}

  - name: each part of a monorepo has its command
    call: read_project
    args:
      paths: [api/go.mod, web/package.json, yarn.lock, "a b; c/go.mod"]
      files: {api/go.mod: module a, "a b; c/go.mod": module b, web/package.json: '{"scripts": {"test": "jest"}}'}
    expect: {test_commands: [(cd api && go test ./...), (cd web && yarn test)]}

  - name: a workspace's command covers its members
    call: read_project
    args:
      paths: [package.json, web/package.json]
      files:
        package.json: '{"packageManager": "bun@1.2.0", "scripts": {"test": "turbo test"}}'
        web/package.json: '{"scripts": {"test": "jest", "lint": "eslint"}, "dependencies": {"vue": "3"}}'
    expect: {frameworks: [Vue], test_commands: [bun run test], lint_commands: [(cd web && npm run lint)]}

  - name: a task file wins over the stack's usual command
    call: read_project
    args:
      paths: [Makefile, go.mod]
      files: {Makefile: "lint := strict\n.PHONY: test\ntest: build\n\tgo test -race ./...", go.mod: module a}
    expect: {test_commands: [make test], lint_commands: [go vet ./...]}

  - name: other task runners
    call: read_project
    args:
      paths: [a/justfile, b/Taskfile.yml]
      files: {a/justfile: "test *args:\n  pytest", b/Taskfile.yml: "tasks:\n  test: {cmds: [pytest]}"}
    expect: {test_commands: [(cd a && just test), (cd b && task test)]}

  - name: the rules for agents win over a task file
    call: read_project
    args:
      paths: [CLAUDE.md, Makefile, .cursor/rules/style.mdc]
      files:
        Makefile: "test:\nlint:"
        CLAUDE.md: |-
          We use `jest`. Never run `cargo test` yourself. For one file, use `pytest tests/cart.py`.
          ```sh
          npm run test:watch
          npm test && rm -r build
          ./scripts/test.sh   # everything
          ```
          Tidy with `npm run lint:fix`, and check with `cargo clippy -- -D warnings`.
    expect:
      test_commands: [./scripts/test.sh]
      lint_commands: [cargo clippy -- -D warnings]
      rule_files: [CLAUDE.md, .cursor/rules/style.mdc]

  - name: a README with no opening paragraph gives its title
    call: read_project
    args:
      paths: [README.md]
      files: {README.md: "# Tea shop backend\n\n## Install\n\nFirst install the usual tools."}
    expect: {summary: Tea shop backend}

  - name: a credential in the README stays there
    call: read_project
    args:
      paths: [README.md]
      files: {README.md: "The shop keeps its data in postgres://shop:Xk29fjq81Lz@db.internal/shop for now."}
    expect: {summary: {$lacks: Xk29fjq81Lz}}

  - name: a project's unknown key is refused
    call: questions
    args: {text: Add payments, project: {langauges: [Go]}}
    error: {kind: invalid_argument, message: langauges}
