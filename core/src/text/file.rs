//! Tells files from the other things that have dots and slashes: sites, members, products, "and/or".

use super::{Shape, word_list};

word_list! {
    /// The kinds of name that tell a file from its lookalikes.
    enum Name in "names.txt" {
        Extension = "extension",
        Whole = "whole",
        Product = "product",
        Domain = "domain",
        Object = "object",
        Member = "member",
        Directory = "directory",
        Root = "root",
    }
}

/// `Dockerfile`, `README`. Ordinary words are turned away before any look-up.
pub(super) fn is_whole_name(word: &str) -> bool {
    word.len() > 5
        && (word.ends_with("file") || word.bytes().all(|byte| byte.is_ascii_uppercase()))
        && Name::Whole.has(word)
}

/// The path without a position in the file: `:12`, `:12:4`, `:12-30`, `#L12`, `(12,4)`, `::test_x`.
pub(crate) fn without_position(word: &str) -> &str {
    let is_position =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || b":-,L)".contains(&byte));
    let name = word.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
    let Some(mark) = word[name..].find([':', '#', '(']) else { return word };
    let (path, rest) = word.split_at(name + mark);
    let is_line = rest.contains(|c: char| c.is_ascii_digit()) && is_position(&rest[1..]);
    if is_line || rest.starts_with("::") { path } else { word }
}

/// The shape of a word that is a path, a site's address or a product's name.
pub(super) fn shape(word: &str) -> Option<Shape> {
    let path = without_position(word);
    let is_foreign = |byte| b"=<>{}\"'`?;,|&".contains(&byte);
    if path.bytes().any(is_foreign) {
        return None;
    }
    match path.rsplit_once(['/', '\\']) {
        Some((folder, name)) => in_folder(folder, name, path.contains('/')),
        None => alone(path),
    }
}

fn alone(name: &str) -> Option<Shape> {
    if name.contains(['(', '[', ':', '$']) {
        return None;
    }
    let Some((stem, extension)) = name.rsplit_once('.') else {
        return is_whole_name(name).then_some(Shape::Path);
    };
    let first = stem.split('.').next().unwrap_or(stem);
    if Name::Product.has(name) {
        return Some(Shape::Word);
    }
    if !is_extension(extension) || stem.ends_with('.') || Name::Object.has(first) {
        return None;
    }
    let is_short = extension.len() <= 3
        && (extension == "R" || !extension.contains(char::is_uppercase))
        && !Name::Member.has(extension)
        && !Name::Domain.has(extension);
    // Code can't have a hyphen in a name, so what follows one is no member.
    let is_hyphenated = stem.contains('-') && !stem.contains('@') && !Name::Domain.has(extension);
    let is_file = (first.is_empty() && !Name::Member.has(extension))
        || is_short
        || is_hyphenated
        || is_whole_name(first)
        || Name::Extension.has(extension);
    is_file.then_some(Shape::Path)
}

fn in_folder(folder: &str, name: &str, is_slashed: bool) -> Option<Shape> {
    let mut folders = folder.split(['/', '\\']);
    let top = folders.next().unwrap_or_default();
    if is_site(top) {
        return Some(Shape::Url);
    }
    if Name::Product.has(top) || (folder == top && is_product_beside(top, name)) {
        return Some(Shape::Word);
    }
    let has_extension = name.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    let is_file = has_extension || is_whole_name(name);
    let is_path = match (top, folders.next()) {
        _ if top.contains('(') || name.contains('(') => false,
        ("", Some("api" | "v1" | "v2" | "v3" | ".well-known")) => false,
        ("", Some(root)) => is_file || root == "Users" || Name::Root.has(root),
        ("", None) => is_file,
        _ if is_file => true,
        _ if top.starts_with('@') => false,
        _ if top.starts_with(|c: char| c.is_ascii_digit()) => false,
        _ => {
            let is_drive = top.len() == 2 && top.ends_with(':');
            let is_marked = top.starts_with(['.', '~']) || folder.contains('_') || is_drive;
            // "frontend/backend" and "API/UI" offer a choice.
            let is_usual = Name::Directory.has(top)
                && !top.contains(char::is_uppercase)
                && !(folder == top && top.ends_with("end") && name.ends_with("end"));
            is_marked || is_usual || (name.is_empty() && top.len() > 1 && is_slashed)
        }
    };
    is_path.then_some(Shape::Path)
}

/// "React/Next.js", but not "src/chart.js".
fn is_product_beside(top: &str, name: &str) -> bool {
    name.starts_with(char::is_uppercase) && Name::Product.has(name) && !Name::Directory.has(top)
}

fn is_site(host: &str) -> bool {
    let host = host.split(':').next().unwrap_or(host);
    let has_domain = |(name, end): (&str, &str)| !name.is_empty() && Name::Domain.has(end);
    host == "localhost"
        || (host.rsplit_once('.').is_some_and(has_domain) && !Name::Product.has(host))
}

fn is_extension(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}

#[cfg(test)]
mod tests {
    use super::Shape;

    fn all(words: &str, holds: impl Fn(Shape) -> bool) {
        let wrong: Vec<_> =
            words.split_whitespace().filter(|word| !holds(Shape::of(word))).collect();
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn files_are_paths() {
        all(
            r"TaskForm.tsx package.json Dockerfile Dockerfile.dev README .env .env.local .gitignore
            a.ts:12 a.ts:12:4 a.rs#L3-L9 a.cs(3,4) tests/a.py::test_b main.zig schema.prisma a.mp4 plot.R
            C:\app\Main.cs src\lib ./run ../a ~/notes src/components docs/ /etc/hosts /srv/a.conf 404.html
            app/(auth)/[id]/page.tsx conf/site.whatever my-app.whatever *.ts src/**/*.ts @src/a.ts
            /Users/me/app src/chart.js docker/Dockerfile 001_init.sql 2024-01-02-post.md src/données.rs",
            |shape| shape == Shape::Path,
        );
    }

    #[test]
    fn lookalikes_are_not() {
        all(
            "Node.js next.js React/Next.js ASP.NET .NET e.g i.e example.com api.example.co.uk user.name
            user.id console.log process.env res.json() a@example.com and/or read/write/delete CI/CD
            frontend/backend 1.5 v1.2.x 3.x 24/7 profile done.It wait...what w/ .map speed\\ @types/node std::fs",
            |shape| shape != Shape::Path,
        );
    }

    #[test]
    fn routes_and_sites_keep_their_shapes() {
        all("/login /home /api/a.json /users/:id /users/{id} /a?b=c.d", |shape| {
            shape == Shape::Endpoint
        });
        all("example.com/a.html localhost:3000/a https://a.dev/b.ts", |shape| shape == Shape::Url);
    }
}
