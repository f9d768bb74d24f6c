use proptest::prelude::*;

use super::{SecretKind::*, *};

/// Keys are put together here, so that no scanner finds one in the source.
fn fake(prefix: &str, length: usize) -> String {
    prefix.chars().chain("Fake0Key1".chars().cycle().take(length)).collect()
}

#[track_caller]
fn assert_removes(template: &str, value: &str, kind: SecretKind) {
    let redaction = Redaction::of(&template.replace('§', value));
    let placeholder = format!("[REDACTED_{}_1]", kind.as_str().to_uppercase());
    assert_eq!(redaction.text, template.replace('§', &placeholder));
    assert_eq!(Redaction::of(&redaction.text).secrets, [], "a second pass over {template}");
}

#[test]
fn the_whole_table_loads_and_compiles_on_both_engines() {
    for section in table::SECTIONS.iter() {
        assert!(!section.keywords.is_empty() && !section.formats.is_empty());
        for keyword in &section.keywords {
            assert!(keyword.text.is_ascii() && keyword.text.len() + 1 >= scan::INDEXED_BYTES);
        }
    }
    for pattern in patterns() {
        let lite = regex_lite::Regex::new(&pattern.source()).unwrap();
        assert_eq!(pattern.has_groups(), lite.captures_len() > 1);
    }
}

fn patterns() -> impl Iterator<Item = &'static pattern::Pattern> {
    let formats = table::SECTIONS.iter().flat_map(|section| &section.formats);
    formats.flat_map(|it| [&it.lead, &it.link, &it.value, &it.each]).flatten()
}

#[test]
fn both_engines_find_the_same() {
    let key = fake("", 60);
    let pem = format!(" PRIVATE KEY-----\n{key}\n-----END PRIVATE KEY-----");
    let texts = [
        &key,
        &pem,
        &pem[17..],
        "é ghp_",
        "\\nsk-",
        "\": \"pä ss\"",
        "'pä$$' x",
        "pä$$...",
        "a:b@c",
        " is x",
        "--db-password",
        "Authorization: Basic",
        "DB_PASSWORD",
        "a=1; Path=/b",
        " -s -u a:b",
        "a1</b>",
    ];
    for pattern in patterns() {
        let lite = regex_lite::Regex::new(&pattern.source()).unwrap();
        for text in texts {
            let groups = lite.captures(text).into_iter().flat_map(|it| Vec::from_iter(it.iter()));
            let found = groups.skip(pattern.has_groups().into()).flatten().next();
            assert_eq!(pattern.find(text), found.map(|it| it.range()), "{}", pattern.source());
        }
    }
}

#[test]
fn a_key_goes_as_the_user_of_an_address() {
    let text = Redaction::of(&format!("https://{}:x-oauth-basic@host", fake("ghp_", 36))).text;
    assert_eq!(text, "https://[REDACTED_TOKEN_1]:[REDACTED_PASSWORD_2]@host");
}

#[test]
fn provider_keys_go_wherever_they_stand() {
    let jwt = [fake("eyJ", 20), fake("eyJ", 30), fake("", 43)].join(".");
    let keys = [
        (fake("sk-ant-api03-", 90), ApiKey),
        (fake("sk_live_", 24), ApiKey),
        (fake("AKIA", 16).to_uppercase(), ApiKey),
        (fake("AIza", 35), ApiKey),
        (fake("SG.", 22) + &fake(".", 43), ApiKey),
        (fake("ghp_", 36), Token),
        (fake("xoxb-1234-", 24), Token),
        (fake("xoxc-1234-", 24), Token),
        (fake("xoxd-", 40) + "%2F%3D", Token),
        (fake("1234567890:AA", 33), Token),
        (fake("MT", 24) + &fake(".", 6) + &fake(".", 38), Token),
        (fake("", 14) + &fake(".atlasv1.", 60), Token),
        (fake("re_", 8) + &fake("_", 24), ApiKey),
        (["SK", &"0a1b".repeat(8)].concat(), ApiKey),
        ("0a1b".repeat(8) + "-us21", ApiKey),
        (fake("abc8Q~", 34), Secret),
        (jwt, Jwt),
    ];
    for (key, kind) in keys {
        for template in ["§", "use §.", "é(`§`)", "KEY=§", "a\\n§", "Bearer §", "?token=§&a=1"]
        {
            assert_removes(template, &key, kind);
        }
    }
}

#[test]
fn a_bot_token_goes_from_its_address() {
    assert_removes("https://api.telegram.org/bot§/getMe", &fake("1234567890:AA", 33), Token);
}

#[test]
fn named_values_go() {
    for (template, value, kind) in [
        ("DB_PASSWORD=§\nPORT=1", "swordfish", Password),
        ("curl -s -u admin:§ localhost", "swordfish", Password),
        ("curl --user 'a@b.example:§'", "fake-pw-1", Password),
        ("<password>§</password>", "swordfish", Password),
        ("log in with password § first", "Fake2024", Password),
        ("POSTGRES_PASSWORD: §", "postgres", Password),
        ("{\"password\": \"§\"}", "swordfish", Password),
        ("{\\\"password\\\":\\\"§\\\"}", "swordfish", Password),
        ("PASSPHRASE='§'", "not a real one", Password),
        ("the password is §, thanks", "hunter2", Password),
        ("the password is §..., I think", "hunter2", Password),
        ("**DB_PASSWORD:** §", "hunter2", Password),
        ("**Password:** §", "pä$$wörd", Password),
        ("mysql --password § db", "hunter2", Password),
        ("Server=a;Pwd=§;Port=1", "hunter2", Password),
        ("postgres://app:§@db:5432/a", "p@ss:word", Password),
        ("https://x-access-token:§@git.example/a/b.git", "Fake2024pw", Password),
        ("redis://:§@cache", "swordfish", Password),
        ("API key: §", &fake("", 32), ApiKey),
        ("aws_secret_access_key = §", &fake("a/b+", 36), ApiKey),
        ("clientSecret: '§'", &fake("", 300), Secret),
        ("-H 'Authorization: Basic §'", "ZmFrZTpmYWtl", Token),
        ("Authorization: Bearer §", &fake("", 12), Token),
        ("https://hooks.slack.com/services/§.", &fake("T0/B0/", 24), Webhook),
    ] {
        assert_removes(template, value, kind);
    }
}

#[test]
fn a_value_goes_in_every_shape_and_its_near_misses_stay() {
    let (password, key) =
        (["q7XvB", "2mKd9Tz4w"].concat(), ["8fQz3LmV", "0xRt5Kp2Wd7YbN4c"].concat());
    let mut section = "";
    for line in include_str!("shapes.txt").lines().skip(1) {
        if line.starts_with('[') {
            section = line;
            continue;
        }
        let template = line.replace('⏎', "\n");
        let value = if section == "[password]" { &password } else { &key };
        let Redaction { text, secrets } = Redaction::of(&template.replace('§', value));
        let placeholder = secrets.first().map_or("§", |secret| &secret.placeholder);
        assert_eq!(text.replace(placeholder, "§"), template);
        assert_eq!(Redaction::of(&text).secrets, [], "a second pass over {template}");
    }
}

#[test]
fn punctuation_does_not_end_a_password() {
    for mark in "([<{;'\"`\\&#,.$%|=:/".chars() {
        assert_removes("DB_PASSWORD=§\nPORT=1", &format!("q7XvB{mark}K2mKd9Tz"), Password);
    }
    assert_removes("Password=§;Integrated Security=false", "hunter2", Password);
    assert_removes("postgres://app:§@db/a", "q7X/vB2", Password);
}

#[test]
fn cookies_and_signatures_go() {
    let signed = format!("s%3A{}.{}%2F", fake("", 32), fake("", 300));
    for (template, value, kind) in [
        ("Cookie: theme=dark; who=§; lang=en-GB\nid=0123456789abcdef", &fake("", 32), Token),
        ("set-cookie: a=§; Domain=shop2024test.example; Max-Age=3600", &signed, Token),
        ("{\"Cookie\": \"a=§\"}", &fake("", 20), Token),
        ("curl --cookie 'a=§' localhost", &fake("", 20), Token),
        ("curl -H 'Cookie: a=§' 'localhost?id=0123456789abcdef'", &fake("", 20), Token),
        ("document.cookie = \"a=§\"", &fake("", 20), Token),
        ("curl -b connect.sid=§ localhost", &signed, Token),
        ("it fails with PHPSESSID=§.", &fake("", 26), Token),
        ("/cart;jsessionid=§?a=1", &fake("", 32), Token),
        ("_shop_session=\"§\"", &fake("", 32), Token),
        ("https://a.example/b?sv=2024-01-01&sig=§&sp=r", &(fake("", 40) + "%2B%3D"), Secret),
        ("?a=1&amp;X-Goog-Signature=§", &fake("", 512), Secret),
        ("?a=1\\u0026Signature=§\\u0026b=2", &fake("a~b_", 40), Secret),
    ] {
        assert_removes(template, value, kind);
    }
}

#[test]
fn private_keys_go_whole_or_cut_short() {
    let marker = |edge: &str| format!("-----{edge} RSA PRIVATE KEY-----");
    let (begin, line, end) = (marker("BEGIN"), fake("", 64), marker("END"));
    for key in [
        format!("{begin}\n{line}\nAB==\n{end}"),
        format!("{begin}\\n{line}\\n{end}"),
        format!("{begin}\r\n{line}\r\n{line}"),
    ] {
        assert_removes("Mine:\n§\nIt fails to load.", &key, PrivateKey);
        assert_removes("\"private_key\": \"§\"", &key, PrivateKey);
    }
    assert_eq!(Redaction::of(&format!("It starts with {begin} and ends with {end}")).secrets, []);
}

#[test]
fn prose_code_and_placeholders_stay() {
    let lines = r#"password: must be 12 characters
        the password is sha256-hashed and the token is expired
        password: 12-character minimum
        revert 3f786850e387550fdab836ed7e6dc881de23001b for 123e4567-e89b-12d3-a456-426614174000
        API_KEY=$API_KEY TOKEN=${TOKEN} password=<password> api_key=your-key-here password=********
        OPENAI_API_KEY=sk-... or ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        password = hash(input2); token = req.body.token; login(password=password, token=authToken)
        password: string; token: Option<String>; if password == other1 {}
        {"password": "Enter your password", "max_tokens": 100000000}
        Bearer authentication, Authorization: Bearer YOUR_TOKEN, Authorization: Bearer <token>
        https://example.com:8080/a@b postgres://app:${PASSWORD}@db git@example.com:a/b.git
        sk-learn-pipeline-upgrade-notes npm_config_registry_for_the_whole_team PWD=/home/me/app
        Cookie: theme=dark; session=<id>; sessionid=$SESSION_ID; seen=2024-01-01
        get(session=self.oauth2Session, sig=inspect.signature(f)); signature=verifyWebhookSignature
        the cookie banner hides order=1234567890123456, session_id=123e4567-e89b-12d3-a456-426614174000
        -----BEGIN PUBLIC KEY-----"#;
    for line in lines.lines() {
        assert_eq!(Redaction::of(line).text, line);
    }
}

#[test]
fn a_key_is_found_after_a_long_run_of_near_misses() {
    for piece in [
        "token=$",
        "pwd:'",
        "pwd=a(",
        "://a:",
        "-----BEGIN ",
        "SG.",
        "Bearer ",
        "basic:",
        "a  ",
        "cookie:a=",
        "sig=",
        "mysql -a ",
        "pw:\n",
        "/xoxd-",
        "://aaaaaaaaaaaaaaaa:",
    ] {
        let text = piece.repeat(200_000 / piece.len());
        let redaction = Redaction::of(&(text + &fake("\nghp_", 36)));
        assert_eq!(redaction.secrets.last().map(|secret| secret.kind), Some(Token), "{piece}");
    }
}

#[test]
fn spans_map_back_around_and_into_placeholders() {
    let replacements = Replacements(vec![Replacement { from: 2..42, to: 2..12 }]);
    let back = |start, end| replacements.original_span(Span { start, end });
    assert_eq!(back(0, 2), Span { start: 0, end: 2 });
    assert_eq!(back(3, 11), Span { start: 2, end: 42 });
    assert_eq!(back(12, 15), Span { start: 42, end: 45 });
}

proptest! {
    #[test]
    fn a_key_goes_whatever_surrounds_it(parts in prop::collection::vec(prop::sample::select(vec![
        "password", "token", "Bearer", "=", ":", " ", "\n", "\"", "'", "\\", "é", "…", "://", "@", "a1",
        "--", "-----BEGIN PRIVATE KEY-----", "-----END ", "-----", " is ", "%2",
    ]), 0..24), at in 0..24usize) {
        let (before, after) = parts.split_at(at.min(parts.len()));
        let key = fake("ghp_", 36);
        let text = format!("{} {key} {}", before.concat(), after.concat());
        prop_assert!(!Redaction::of(&text).text.contains(&key));
    }
}

#[test]
fn findings_index_the_callers_text_and_quote_the_redacted_one() {
    let gate = crate::Clarigate::new(crate::Config { threshold: 0.001, ..Default::default() });
    let request = Request::from(format!("é {} fix that and make it faster", fake("ghp_", 90)));
    let findings = gate.unwrap().assess(&request).unwrap().findings;
    let words = |finding: &crate::Finding| &request.text[finding.span.start..finding.span.end];
    assert!(findings.iter().any(|finding| words(finding).contains("faster")), "{findings:?}");
    assert!(!format!("{findings:?}").contains("Fake"));
}

#[test]
fn a_waiting_conversation_keeps_its_setting() {
    let lax = crate::Clarigate::new(crate::Config { redact: false, ..Default::default() }).unwrap();
    let step = crate::start(crate::Flow::Clarify, "make it faster".into(), "c", 0).unwrap();
    let step = lax.advance(&step.state, crate::Event::message(fake("ghp_", 36)), 1).unwrap();
    let step = serde_json::to_string(&step).unwrap();
    assert!(step.contains("[REDACTED_TOKEN_1]") && !step.contains("Fake"));
}
