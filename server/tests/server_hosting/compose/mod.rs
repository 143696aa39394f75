//! The compose files, as Compose itself reads them. The services' own commands and settings run without containers.

mod database;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use crate::server_hosting::REPOSITORY;

const SINGLE: &str = "docker-compose.yml";
const CLUSTER: &str = "docker-compose.cluster.yml";

/// The file as Compose resolves it, with this text in `.env`.
async fn resolved(file: &str, settings: &str) -> Value {
    let project = TempDir::new().unwrap();
    for file in [SINGLE, CLUSTER] {
        std::fs::copy(format!("{REPOSITORY}/{file}"), project.path().join(file)).unwrap();
    }
    std::fs::write(project.path().join(".env"), settings).unwrap();
    let mut compose = Command::new("docker-compose");
    compose.args(["--project-name=game", "--file", file, "config", "--format=json"]).current_dir(&project);
    let output = compose.output().await.expect("docker-compose is not on PATH");
    assert!(output.status.success(), "{output:?}");
    serde_json::from_str(&String::from_utf8(output.stdout).unwrap().replace("$$", "$")).unwrap()
}

fn mount<'a>(service: &'a Value, target: &str) -> Option<&'a Value> {
    service["volumes"].as_array()?.iter().find(|mount| mount["target"] == target)
}

#[tokio::test]
#[ignore = "needs Compose"]
async fn the_images_volume_gives_a_read_only_game_no_place_to_write() {
    for file in [SINGLE, CLUSTER] {
        let game = &resolved(file, "").await["services"]["game"];
        assert_eq!(game["read_only"], true);
        assert_eq!(mount(game, "/data").unwrap()["volume"], json!({"nocopy": true}));
        assert_eq!(mount(game, "/data/site").unwrap()["read_only"], true);
    }
}

#[tokio::test]
#[ignore = "needs Compose"]
async fn nats_and_the_trusted_proxy_are_on_a_network_where_the_host_has_no_address() {
    for settings in ["", "PRIVATE_SUBNET=10.9.8.0/24\nLIANLIANKAN_TRUSTED_PROXY=172.16.0.0/12"] {
        let cluster = resolved(CLUSTER, settings).await;
        let networks_of = |service: &str| cluster["services"][service]["networks"].as_object().unwrap().keys();
        let shared_with_nodes =
            |service| networks_of(service).filter(|name| networks_of("game").any(|its| its == *name));
        assert_eq!(networks_of("nats").collect::<Vec<_>>(), ["private"]);
        for service in ["nats", "balancer"] {
            assert_eq!(shared_with_nodes(service).collect::<Vec<_>>(), ["private"]);
        }

        let private = &cluster["networks"]["private"];
        assert_eq!(private["internal"], true);
        assert_eq!(private["driver_opts"]["com.docker.network.bridge.inhibit_ipv4"], "true");
        let trusted = &cluster["services"]["game"]["environment"]["LIANLIANKAN_TRUSTED_PROXY"];
        assert_eq!(trusted, &private["ipam"]["config"][0]["subnet"]);
    }
}
