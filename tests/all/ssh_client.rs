//! An ssh client, for the tests inside the crate as well as these.

use std::sync::Arc;

use russh::Channel;
use russh::client::{self, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};

pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// Tries each key, named by a number, and then no key, as OpenSSH does.
pub async fn log_in(
    port: u16,
    user: &str,
    keys: &[u8],
    window: u32,
) -> Result<Handle<Trusting>, russh::Error> {
    let mut config = client::Config::default();
    (config.window_size, config.nodelay) = (window, true);
    let mut connection = client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await?;
    for &key in keys {
        let key = PrivateKeyWithHashAlg::new(
            Arc::new(Ed25519Keypair::from_seed(&[key; 32]).into()),
            None,
        );
        if connection
            .authenticate_publickey(user, key)
            .await?
            .success()
        {
            return Ok(connection);
        }
    }
    let response = connection
        .authenticate_keyboard_interactive_start(user, None)
        .await?;
    assert!(matches!(response, KeyboardInteractiveAuthResponse::Success));
    Ok(connection)
}

pub async fn shell(
    connection: &Handle<Trusting>,
    term: &str,
    (columns, rows): (u32, u32),
    modes: &[(russh::Pty, u32)],
) -> Channel<Msg> {
    let channel = connection.channel_open_session().await.unwrap();
    channel
        .request_pty(true, term, columns, rows, 0, 0, modes)
        .await
        .unwrap();
    channel.request_shell(true).await.unwrap();
    channel
}
