//! The problem that each of the other layers' errors is.

use lianliankan_shared::board::LayoutError;
use lianliankan_shared::contest::ContestRefusal;
use lianliankan_shared::settings::SettingsError;

use super::{Problem, ProblemCode};
use crate::base::text::BadText;
use crate::features::access::invitations::InvitationError;
use crate::features::access::moderation::ActionError;
use crate::features::access::moderation::reports::ReportError;
use crate::features::access::sign_on::SignOnError;
use crate::features::contests::ContestError;
use crate::features::multiplayer::challenges::ChallengeError;
use crate::features::players::devices::codes::CodeError;
use crate::features::sets::SetError;
use crate::features::sets::reading::ReadError;
use crate::rooms::CreateError;
use crate::store;

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "a query failed");
        if store::is_bad_data(&error) {
            Self::new(ProblemCode::Internal, "the server cannot read what it has stored")
        } else {
            Self::new(ProblemCode::Unavailable, "the database is not answering; try again shortly")
        }
    }
}

impl From<BadText> for Problem {
    fn from(error: BadText) -> Self {
        Self::bad_request(error.to_string())
    }
}

impl From<LayoutError> for Problem {
    fn from(error: LayoutError) -> Self {
        Self { layout: Some(error.clone().into()), ..Self::new(ProblemCode::BadLayout, error.to_string()) }
    }
}

impl From<SettingsError> for Problem {
    fn from(error: SettingsError) -> Self {
        match error {
            SettingsError::Layout(error) => error.into(),
            SettingsError::NoSuchSet => Self::new(ProblemCode::NotFound, error.to_string()),
            SettingsError::SetNotApproved => Self::new(ProblemCode::SetNotApproved, error.to_string()),
            other => Self::bad_request(other.to_string()),
        }
    }
}

impl From<ContestRefusal> for Problem {
    fn from(refusal: ContestRefusal) -> Self {
        use ContestRefusal::{
            BotsOnly, Busy, Locked, NotJoined, NotOrganiser, PeopleOnly, Removed, SecretBoard, Stale, WrongCode,
        };
        let code = match refusal {
            NotOrganiser | Removed | Locked | SecretBoard | PeopleOnly | BotsOnly | WrongCode => ProblemCode::Forbidden,
            NotJoined => ProblemCode::NotFound,
            Stale => ProblemCode::Stale,
            Busy => ProblemCode::RateLimited,
            _ => ProblemCode::Conflict,
        };
        Self { reason: Some(refusal), ..Self::new(code, refusal.to_string()) }
    }
}

impl From<ContestError> for Problem {
    fn from(error: ContestError) -> Self {
        match error {
            ContestError::Missing => Self::new(ProblemCode::NotFound, "there is no contest with this code"),
            ContestError::Refused(refusal) => refusal.into(),
            ContestError::Unavailable => {
                Self::new(ProblemCode::Unavailable, "the contest is not answering; try again shortly")
            }
        }
    }
}

impl From<CreateError> for Problem {
    fn from(error: CreateError) -> Self {
        match error {
            CreateError::Layout(error) => error.into(),
            CreateError::Store(error) => error.into(),
        }
    }
}

impl From<CodeError> for Problem {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Malformed => Self::bad_request(error.to_string()),
            CodeError::Wrong => Self::new(ProblemCode::NotFound, error.to_string()),
            CodeError::TooManyGuesses { wait } => Self::rate_limited("wrong codes", wait),
            CodeError::Store(error) => error.into(),
        }
    }
}

impl From<ChallengeError> for Problem {
    fn from(error: ChallengeError) -> Self {
        let code = match error {
            ChallengeError::Missing => ProblemCode::NotFound,
            ChallengeError::Strangers
            | ChallengeError::Blocked
            | ChallengeError::Suspended
            | ChallengeError::NotYours(_) => ProblemCode::Forbidden,
            ChallengeError::Over => ProblemCode::Conflict,
            ChallengeError::Unsuitable(_) => ProblemCode::BadRequest,
            ChallengeError::TooMany { wait } => return Self::rate_limited("unanswered challenges", wait),
            ChallengeError::Store(error) => return error.into(),
        };
        Self::new(code, error.to_string())
    }
}

impl From<InvitationError> for Problem {
    fn from(error: InvitationError) -> Self {
        match error {
            InvitationError::Dead => Self::new(ProblemCode::Forbidden, error.to_string()),
            InvitationError::Store(error) => error.into(),
        }
    }
}

impl From<SignOnError> for Problem {
    fn from(error: SignOnError) -> Self {
        match error {
            SignOnError::NotThisAttempt => Self::new(ProblemCode::Forbidden, error.to_string()),
            SignOnError::Refused(refusal) => {
                Self { sign_on: Some(refusal.into()), ..Self::new(ProblemCode::Forbidden, error.to_string()) }
            }
            SignOnError::Store(error) => error.into(),
            SignOnError::Provider(_) => {
                tracing::warn!("{:?}", error.to_string());
                Self::new(ProblemCode::Unavailable, "the sign-on provider failed; the server's log says how")
            }
        }
    }
}

impl From<ActionError> for Problem {
    fn from(error: ActionError) -> Self {
        let code = match error {
            ActionError::Missing(..) => ProblemCode::NotFound,
            ActionError::NotAllowed(_) => ProblemCode::Conflict,
            ActionError::LastAdmin => ProblemCode::LastAdmin,
            ActionError::OutOfRange | ActionError::Text(_) => ProblemCode::BadRequest,
            ActionError::Store(error) => return error.into(),
        };
        Self::new(code, error.to_string())
    }
}

impl From<ReportError> for Problem {
    fn from(error: ReportError) -> Self {
        match error {
            ReportError::Missing => Self::new(ProblemCode::NotFound, error.to_string()),
            ReportError::TooMany => Self::new(ProblemCode::RateLimited, error.to_string()),
            ReportError::Store(error) => error.into(),
        }
    }
}

impl From<SetError> for Problem {
    fn from(error: SetError) -> Self {
        let code = match error {
            SetError::Missing => ProblemCode::NotFound,
            SetError::NotYours | SetError::TurnedOff => ProblemCode::Forbidden,
            SetError::BadPairs(_) | SetError::BadName(_) => ProblemCode::BadRequest,
            SetError::BadPicture(_) => ProblemCode::BadPicture,
            SetError::HugePicture => ProblemCode::TooLarge,
            SetError::Full(_) => ProblemCode::StorageFull,
            SetError::Store(error) => return error.into(),
        };
        Self::new(code, error.to_string())
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        let code = match error {
            ReadError::Picture => ProblemCode::ListIsPicture,
            ReadError::Document => ProblemCode::ListIsDocument,
            ReadError::AnkiPackage => ProblemCode::ListIsAnkiPackage,
            ReadError::OldOffice | ReadError::NotAList | ReadError::DamagedWorkbook => ProblemCode::UnreadableList,
            ReadError::OversizedWorkbook => ProblemCode::TooLarge,
            ReadError::NoSuchSheet(..) | ReadError::NoSuchColumn(_) | ReadError::UnknownEncoding(_) => {
                ProblemCode::BadRequest
            }
        };
        Self::new(code, error.to_string())
    }
}
