//! The kinds of credential.

names! {
    /// What a credential looks like.
    pub enum SecretKind {
        /// A provider's API key.
        ApiKey = "api_key",
        /// An access token, a session cookie, or the value of an `Authorization` header.
        Token = "token",
        /// A JSON Web Token.
        Jwt = "jwt",
        /// A private key block.
        PrivateKey = "private_key",
        /// A password, assigned or in a URL.
        Password = "password",
        /// The private part of a webhook's address.
        Webhook = "webhook",
        /// A URL's signature, or any other value that is named as a secret.
        Secret = "secret",
    }
}
