//! Requests: a WebSocket, the health check, the metrics, or a file of the page.

use std::net::IpAddr;
use std::sync::{Arc, Once};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

use crate::door::{Door, FORWARDED_FOR, client_address, is_trusted};
use crate::hub::Hub;
use crate::{TICK, connection, metrics};

/// A browser fetches the page over several connections at once.
const REQUESTS_PER_CLIENT: usize = 3;

/// In place of `axum::serve`, which waits for ever for a request that never comes.
pub(crate) async fn accept(listener: tokio::net::TcpListener, hub: Arc<Hub>) {
    let router = axum::Router::new().fallback(answer).with_state(hub.clone());
    let requests = Door::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file descriptors, most likely, until somebody leaves.
            tokio::time::sleep(TICK).await;
            continue;
        };
        let pass = requests.enter(wuzi_club::network(peer.ip()));
        if pass.from_address > REQUESTS_PER_CLIENT * hub.config.most_connections_per_address
            && !is_trusted(peer.ip(), &hub.config.trusted_proxies)
        {
            continue;
        }
        let _ = stream.set_nodelay(true);
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.ip());
            router.call(request)
        });
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(connection::TIMEOUT)
            .max_buf_size(16 << 10);
        let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            let _ = serving.await;
            drop(pass);
        });
    }
}

async fn answer(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<IpAddr>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let proxies = &hub.config.trusted_proxies;
    if headers.contains_key(FORWARDED_FOR) && !is_trusted(peer, proxies) {
        static ADVICE: Once = Once::new();
        ADVICE.call_once(|| {
            tracing::warn!(
                "{peer} forwards for others, who share its limits unless it is a --trusted-proxy"
            )
        });
    }
    match (upgrade, uri.path().rsplit('/').next()) {
        (Ok(upgrade), _) => {
            let address = client_address(peer, &headers, proxies);
            connection::upgrade(upgrade, hub, address)
        }
        (_, Some("health")) if hub.is_storing() => "ok\n".into_response(),
        (_, Some("health")) => {
            (StatusCode::SERVICE_UNAVAILABLE, "games cannot be stored\n").into_response()
        }
        (_, Some("metrics")) if hub.config.owner.is_none() => {
            ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], hub.metrics_text()).into_response()
        }
        _ => hub.config.site.answer(uri.path()),
    }
}
