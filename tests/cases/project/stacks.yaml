cases:
  - name: npm
    call: read_project
    args:
      paths: [.github/workflows/ci.yml, AGENTS.md, README.md, app/page.tsx, package.json, pnpm-lock.yaml]
      files:
        README.md: |-
          # Shop

          [![Build status of the main branch](ci.svg)](ci)

          A **small** shop that sells [tea](https://example.com/tea)
          by the gram.

          ## Install
        package.json: |-
          {"scripts": {"test": "vitest run", "lint": "eslint .", "typecheck": "tsc"},
           "dependencies": {"next": "15", "@stripe/stripe-js": "5", "next-auth": "5", "pg": "8", "@mui/material": "6"},
           "devDependencies": {"vitest": "3"}}
    expect:
      languages: [TypeScript]
      frameworks: [Next.js]
      libraries:
        - {name: Auth.js, role: auth}
        - {name: Stripe, role: payments}
        - {name: PostgreSQL, role: database}
        - {name: MUI, role: ui}
        - {name: Vitest, role: tests}
        - {name: GitHub Actions, role: ci}
      test_commands: [pnpm test]
      lint_commands: [pnpm run lint, pnpm run typecheck]
      rule_files: [AGENTS.md]
      summary: A small shop that sells tea by the gram.

  - name: the script that npm init writes is no test command
    call: read_project
    args:
      paths: [package.json]
      files:
        package.json: '{"description": "Counts sheep", "scripts": {"test": "echo \"Error: no test specified\""}}'
    expect: {test_commands: [], summary: Counts sheep}

  - name: Python with pyproject.toml
    call: read_project
    args:
      paths: [pyproject.toml, uv.lock, app/main.py]
      files:
        pyproject.toml: |-
          [project]
          dependencies = [
            "FastAPI[standard]>=0.110", "psycopg[binary]",
            # "stripe",
            "python_jose; python_version > '3.9'",
          ]
          [dependency-groups]
          dev = ["pytest-cov", {include-group = "lint"}]
          [tool.ruff]
    expect:
      languages: [Python]
      frameworks: [FastAPI]
      libraries: [{name: JWT}, {name: PostgreSQL}, {name: pytest}]
      test_commands: [uv run pytest]
      lint_commands: [uv run ruff check]

  - name: Python with a folder of requirements
    call: read_project
    args:
      paths: [manage.py, requirements/base.txt]
      files: {requirements/base.txt: "Django==5.1\n# celery\n-r other.txt"}
    expect: {frameworks: [Django], libraries: [{name: Django ORM}], test_commands: [python manage.py test]}

  - name: Python with setup.py
    call: read_project
    args:
      paths: [setup.py]
      files: {setup.py: 'setup(keywords=["stripe"], install_requires=["flask[async]>=3", "redis"], name="celery")'}
    expect: {frameworks: [Flask], libraries: [{name: Redis}]}

  - name: a Rust workspace
    call: read_project
    args:
      paths: [Cargo.toml, api/Cargo.toml, api/src/main.rs]
      files:
        Cargo.toml: "[workspace]\nmembers = ['api']\n[workspace.dependencies]\naxum = '0.8'"
        api/Cargo.toml: "[dependencies.sqlx]\nfeatures = ['sqlite']"
    expect:
      frameworks: [Axum]
      libraries: [{name: SQLite}, {name: SQLx}]
      test_commands: [cargo test --workspace]
      lint_commands: [cargo clippy --workspace]

  - name: Go, without what only its dependencies need
    call: read_project
    args:
      paths: [.golangci.yml, go.mod, main.go]
      files:
        go.mod: |-
          module example.com/shop
          require github.com/gin-gonic/gin v1.10.0
          require (
            github.com/golang-jwt/jwt/v5 v5.2.1
            github.com/lib/pq v1.10.9 // indirect
          )
          exclude (
            gorm.io/gorm v1.0.0
          )
    expect:
      frameworks: [Gin]
      libraries: [{name: JWT}]
      test_commands: [go test ./...]
      lint_commands: [golangci-lint run]

  - name: Java with Maven
    call: read_project
    args:
      paths: [mvnw, pom.xml, src/main/java/com/example/demo/App.java]
      files:
        pom.xml: |-
          <project>
            <parent><groupId>org.springframework.boot</groupId></parent>
            <dependencies>
              <!-- <dependency><artifactId>stripe-java</artifactId></dependency> -->
              <dependency>
                <artifactId>spring-boot-starter-security</artifactId>
                <exclusions><exclusion><artifactId>junit</artifactId></exclusion></exclusions>
              </dependency>
            </dependencies>
          </project>
    expect:
      languages: [Java]
      frameworks: [Spring Boot]
      libraries: [{name: Spring Security}]
      test_commands: [./mvnw test]

  - name: Java with Gradle
    call: read_project
    args:
      paths: [gradlew, app/build.gradle.kts]
      files: {app/build.gradle.kts: "runtimeOnly(\"org.postgresql:postgresql:42\")\n// api('com.stripe:stripe-java')"}
    expect: {libraries: [{name: PostgreSQL}], test_commands: [./gradlew test]}

  - name: Ruby
    call: read_project
    args:
      paths: [Gemfile, app/models/user.rb]
      files: {Gemfile: "gem 'rails', '~> 8'\ngem \"devise\"\n# gem 'stripe'\n  gem 'rspec-rails'\ngem 'rubocop'"}
    expect:
      frameworks: [Rails]
      libraries: [{name: Devise}, {name: Active Record}, {name: RSpec}]
      test_commands: [bundle exec rspec]
      lint_commands: [bundle exec rubocop]

  - name: PHP
    call: read_project
    args:
      paths: [artisan, composer.json, app/User.php]
      files:
        composer.json: |-
          {"require": {"laravel/framework": "^12", "laravel/cashier": "^15"}, "require-dev": {"laravel/pint": "^1"}}
    expect:
      frameworks: [Laravel]
      libraries: [{name: Stripe}, {name: Eloquent}]
      test_commands: [php artisan test]
      lint_commands: [vendor/bin/pint --test]

  - name: .NET
    call: read_project
    args:
      paths: [Shop.sln, src/Web/Web.csproj, src/Web/Program.cs, tests/Unit/Unit.csproj]
      files:
        src/Web/Web.csproj: |-
          <Project Sdk="Microsoft.NET.Sdk.Web">
            <ItemGroup><PackageReference Version="9" Include="Npgsql" /></ItemGroup>
          </Project>
        tests/Unit/Unit.csproj: "\uFEFF<Project><PackageReference Include='xunit' /></Project>"
    expect:
      languages: [C#]
      frameworks: [ASP.NET Core]
      libraries: [{name: PostgreSQL}, {name: xUnit}]
      test_commands: [dotnet test]

  - name: services and schemas name a database
    call: read_project
    args:
      paths: [compose.yaml, prisma/schema.prisma]
      files:
        compose.yaml: "services:\n  cache:\n    image: 'docker.io/redis:7'"
        prisma/schema.prisma: "datasource db {\n  provider = \"mysql\"\n}"
    expect: {libraries: [{name: MySQL}, {name: Redis}]}

  - name: sign-in that a team wrote itself
    call: read_project
    args: {paths: [app/sign-in/page.tsx]}
    expect: {libraries: [{name: custom sign-in code, role: auth}]}

  - name: other files with such names are no sign-in
    call: read_project
    args: {paths: [src/signing.rs, docs/login.md, examples/login.py, tests/login.py]}
    expect: {libraries: []}
