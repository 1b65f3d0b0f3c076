//! Why a request changed nothing, as HTTP says it.

use std::fmt;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::metrics::{FAILURES, OVER_A_LIMIT};
use crate::play::room::{self, Refusal as Why};
use crate::view::page::{Refused, RefusedKind};
use crate::view::wording::language::{Language, say};

/// Why a write fails when its client has stored all that it may.
#[derive(Debug)]
pub struct OverQuota;

impl fmt::Display for OverQuota {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&say!(Language::ENGLISH, server_too_many_bytes))
    }
}

impl std::error::Error for OverQuota {}

#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub refused: Refused,
}

impl Refusal {
    /// One of the server's own, before any room has had a say.
    pub fn new(status: StatusCode, message: String) -> Self {
        let kind = match status {
            StatusCode::NOT_FOUND => RefusedKind::Gone,
            StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                RefusedKind::Unavailable
            }
            _ => RefusedKind::Refused,
        };
        Self::counted(status, Refused { message, field: None, kind })
    }

    fn counted(status: StatusCode, refused: Refused) -> Self {
        match status {
            StatusCode::TOO_MANY_REQUESTS => OVER_A_LIMIT.add(),
            StatusCode::SERVICE_UNAVAILABLE => FAILURES.add(),
            _ => {}
        }
        Self { status, refused }
    }

    pub fn illegal(message: String) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub fn too_many(message: String) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, message)
    }

    /// The work on a request panicked.
    pub fn interrupted(language: Language) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, say!(language, server_interrupted))
    }

    pub fn no_such_room(language: Language) -> Self {
        Self::new(StatusCode::NOT_FOUND, say!(language, server_no_such_room))
    }

    pub fn of_room(language: Language, why: room::Refusal) -> Self {
        let status = match why {
            Why::NotStored(cause) if cause.get_ref().is_some_and(|cause| cause.is::<OverQuota>()) => {
                return Self::too_many(say!(language, server_too_many_bytes));
            }
            Why::NoSeat => StatusCode::UNAUTHORIZED,
            Why::NotHost { .. } | Why::NotYourMove { .. } | Why::HintsOff | Why::Locked => StatusCode::FORBIDDEN,
            Why::BadCode | Why::CodeUsed | Why::CodeTooOld | Why::SeatedAlready(_) => StatusCode::FORBIDDEN,
            Why::NoSuchSeat | Why::Deleted => StatusCode::NOT_FOUND,
            Why::Stale | Why::Started | Why::NotStarted | Why::Over | Why::NotOver => StatusCode::CONFLICT,
            Why::LastPerson | Why::Full { .. } | Why::CannotStart(_) => StatusCode::CONFLICT,
            Why::CannotSit(_) | Why::BadName(_) | Why::UnknownLevel(_) | Why::UnknownField | Why::BadField(..) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Why::BotsSeat | Why::NotAMove | Why::BadAnswer(_) | Why::NothingToUndo => StatusCode::UNPROCESSABLE_ENTITY,
            Why::BadClock | Why::BoardTooLarge | Why::BadBoard(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Why::TooManyChanges | Why::TooManyReactions => StatusCode::TOO_MANY_REQUESTS,
            Why::NotStored(_) | Why::Unopened(_) => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self::counted(status, Refused::of(language, &why))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let advice = advice.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (self.status, advice, Json(json!({"message": self.refused.message}))).into_response()
    }
}
