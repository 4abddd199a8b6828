//! The desk runs code, so it answers only its own pages: those that know the token, under the
//! expected host name.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

use super::language;
use crate::text::{Lang, t};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; \
                      connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

#[derive(Clone)]
pub struct Guard {
    /// The first part of every path.
    pub token: String,
    port: u16,
}

impl Guard {
    pub fn new(port: u16) -> std::io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| std::io::Error::other(error.to_string()))?;
        Ok(Self { token: secret.iter().map(|byte| format!("{byte:02x}")).collect(), port })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    fn admits(&self, request: &Request) -> bool {
        let sent = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let is_ours =
            |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{}", self.port));
        let token = request.uri().path().split('/').nth(1).unwrap_or_default();
        // Digests are compared, so that timing says nothing of the token.
        Sha256::digest(token) == Sha256::digest(&self.token)
            && sent(header::HOST).is_some_and(is_ours)
            && sent(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
    }
}

pub async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let lang = language::wished(request.headers()).unwrap_or_else(Lang::chosen);
    let mut response = match guard.admits(&request) {
        true => next.run(request).await,
        false => (StatusCode::FORBIDDEN, t!("desk-forbidden").of(lang).to_owned()).into_response(),
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
