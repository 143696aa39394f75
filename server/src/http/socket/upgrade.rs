//! From a request to a websocket. axum's own upgrade can neither send fragments nor limit what is read.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequest, Request};
use axum::response::Response;
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::client::Client;
use super::stream::Stream;
use crate::http::app::App;
use crate::http::limits::{Address, Slot};
use crate::http::problem::{Problem, ProblemCode};

pub(super) struct Upgrade {
    response: Response,
    upgraded: OnUpgrade,
    app: App,
    slot: Arc<Slot>,
}

impl FromRequest<App> for Upgrade {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let response = create_response_with_body(&request, Body::empty)
            .map_err(|error| Problem::new(ProblemCode::BadRequest, error.to_string()))?;
        let known = request.extensions();
        let (slot, &client) = known.get::<Arc<Slot>>().zip(known.get::<Address>()).expect("set by the listener");
        app.limits.new_sockets.check(client)?;
        slot.charge_to(client)?;
        Ok(Self { response, app: app.clone(), slot: slot.clone(), upgraded: hyper::upgrade::on(request) })
    }
}

impl Upgrade {
    /// The client is boxed, or each future that it is moved through would keep room for it.
    pub(super) fn serve<F: Future<Output = ()> + Send + 'static>(
        self,
        talk: impl FnOnce(App, Box<Client>) -> F + Send + 'static,
    ) -> Response {
        let Self { response, upgraded, app, slot } = self;
        app.sockets.clone().spawn(async move {
            let connect = async { Some(Box::new(Client::new(Stream::new(upgraded.await.ok()?).await, &app, slot))) };
            let Some(client) = Box::pin(connect).await else { return };
            talk(app, client).await;
        });
        response
    }
}
