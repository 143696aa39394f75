//! From a request to a websocket. axum's own upgrade can neither send fragments nor limit what is read.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequest, Request};
use axum::response::Response;
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::client::Client;
use super::stream::Stream;
use crate::base::CostAccount;
use crate::http::app::App;
use crate::http::limits::{Address, Slot, rates};
use crate::http::problem::{Problem, ProblemCode};

/// On the async workers, with the connection and the look at its token.
const HANDSHAKE_COST: Duration = Duration::from_micros(100);

pub(super) struct Upgrade {
    response: Response,
    upgraded: OnUpgrade,
    app: App,
    pub(super) address: Address,
    slot: Arc<Slot>,
}

/// An upgrade, and why its address may have no more sockets, if that is so.
pub(super) struct Handshake(pub(super) Upgrade, pub(super) Result<(), Problem>);

impl FromRequest<App> for Handshake {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let response = create_response_with_body(&request, Body::empty)
            .map_err(|error| Problem::new(ProblemCode::BadRequest, error.to_string()))?;
        let known = request.extensions();
        let (slot, &address) = known.get::<Arc<Slot>>().zip(known.get::<Address>()).expect("set by the listener");
        known.get::<CostAccount>().expect("set by the guard").charge_serving(HANDSHAKE_COST);
        slot.charge_to(address)?;
        let allowed = slot.check_is_within_limit().and_then(|()| app.limits.check(rates::NEW_SOCKETS, address));
        let (app, slot) = (app.clone(), slot.clone());
        Ok(Self(Upgrade { response, app, address, slot, upgraded: hyper::upgrade::on(request) }, allowed))
    }
}

impl FromRequest<App> for Upgrade {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let Handshake(upgrade, allowed) = Handshake::from_request(request, app).await?;
        allowed.map(|()| upgrade)
    }
}

impl Upgrade {
    /// The client is boxed, or each future that it is moved through would keep room for it.
    pub(super) fn serve<F: Future<Output = ()> + Send + 'static>(
        self,
        talk: impl FnOnce(App, Box<Client>) -> F + Send + 'static,
    ) -> Response {
        let Self { response, upgraded, app, address, slot } = self;
        app.sockets.clone().spawn(async move {
            let connect = async {
                let stream = Stream::new(upgraded.await.ok()?).await;
                Some(Box::new(Client::new(stream, &app, address, slot)))
            };
            let Some(client) = Box::pin(connect).await else { return };
            talk(app, client).await;
        });
        response
    }
}
