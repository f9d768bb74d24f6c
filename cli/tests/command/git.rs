use crate::*;

const REQUEST: &str = "Make the dashboard faster";
const FILE: &str = "café/Dashboard.tsx";

fn repository() -> Home {
    let home = Home::new();
    for folder in ["café", "docs"] {
        std::fs::create_dir(home.path(folder)).unwrap();
    }
    home.write(FILE, "");
    git(&home, ["init", "--quiet"]);
    git(&home, ["add", FILE]);
    home
}

fn git(home: &Home, args: [&str; 2]) {
    let git = Command::new("git").args(args).current_dir(home.path("")).status();
    assert!(git.unwrap().success());
}

fn first_option(run: &Run) -> Value {
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.json()["questions"][0]["options"][0]["label"].clone()
}

#[test]
fn tracked_files_are_offered_from_any_folder() {
    let home = repository();
    assert_has(&home.run(&["ask", REQUEST], "").err, FILE);
    for folder in ["", "docs"] {
        let mut check = home.command(&["check", "--json", REQUEST]);
        let run = Run::of(check.current_dir(home.path(folder)).spawn().unwrap());
        assert_eq!(first_option(&run), FILE);
    }
}

#[test]
fn the_flag_and_jsonl_leave_git_alone() {
    let home = repository();
    assert!(!home.run(&["ask", "--no-git", REQUEST], "").err.contains(FILE));
    assert!(first_option(&home.run(&["check", "--json", "--no-git", REQUEST], "")).is_null());
    let line = serde_json::json!({"text": REQUEST}).to_string();
    assert!(first_option(&home.run(&["check", "--jsonl"], line)).is_null());
}

#[test]
fn it_is_quiet_without_a_repository_or_without_git() {
    let args = ["check", "--json", REQUEST];
    assert!(first_option(&Home::new().run(&args, "")).is_null());
    let home = repository();
    let run = Run::of(home.command(&args).env("PATH", home.path("docs")).spawn().unwrap());
    assert!(first_option(&run).is_null());
}

#[test]
fn the_project_is_read_from_tracked_files() {
    let home = repository();
    home.write("Gemfile", "gem 'stripe'");
    git(&home, ["add", "Gemfile"]);
    home.write("requirements.txt", "celery");
    let facts = "Languages: TypeScript\nLibraries for payments: Stripe\n";
    assert_eq!(home.run(&["project", "docs"], "").out, facts);
    assert_eq!(home.run(&["project", "--json"], "").json()["libraries"][0]["name"], "Stripe");
    Home::new().run(&["project"], "").assert_fails(1, "no repository");
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    use std::os::unix::fs::symlink;

    let (home, outside) = (repository(), Home::new());
    outside.write("Gemfile", "gem 'stripe'");
    home.write(".env", "These words are not for a model to read.");
    symlink(outside.path("Gemfile"), home.path("Gemfile")).unwrap();
    symlink(".env", home.path("README.md")).unwrap();
    std::fs::create_dir(home.path("api")).unwrap();
    home.write("api/Gemfile", "");
    for path in ["Gemfile", "README.md", "api"] {
        git(&home, ["add", path]);
    }
    std::fs::remove_dir_all(home.path("api")).unwrap();
    symlink(outside.path(""), home.path("api")).unwrap();
    assert_eq!(home.run(&["project"], "").out, "Languages: TypeScript\n");
}

#[test]
fn the_hook_looks_at_the_repository_of_the_prompt() {
    let home = repository();
    let input = serde_json::json!({"prompt": REQUEST, "cwd": home.path("docs")});
    let said = Home::new().run(&["hook"], input.to_string()).out;
    assert_has(&said, FILE);
    assert_has(&said, "Languages: TypeScript");
}
