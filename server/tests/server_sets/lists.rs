use serde_json::{Value, json};

use crate::support::Server;

#[tokio::test]
async fn a_list_is_read_with_its_skipped_lines_and_nothing_is_stored() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let read =
        server.upload(&ada, "/sets/read", "Unit 1\n\n1. ice cream 冰淇淋\n2. apple 苹果\n3. pear 梨\n").await.ok();
    assert_eq!(read["pairs"][0], json!({"a": {"text": "ice cream"}, "b": {"text": "冰淇淋"}}));
    assert_eq!(json!([read["lines"], read["skipped"][0]["line"]]), json!([[3, 4, 5], 1]));
    assert_eq!(server.database.number("SELECT COUNT(*) FROM sets").await, 0);

    let table = "word,reading,meaning\n犬,いぬ,dog\n";
    let chosen = server.upload(&ada, "/sets/read?a=meaning&b=1", table).await.ok();
    assert_eq!(chosen["pairs"], json!([{"a": {"text": "dog"}, "b": {"text": "犬"}}]));
    assert!(server.upload(&ada, "/sets/read?a=colour", table).await.problem(400, "bad_request").contains("colour"));
    server.upload(&ada, "/sets/read", "%PDF-1.7").await.problem(400, "list_is_document");
}

#[tokio::test]
async fn a_downloaded_set_is_safe_in_a_spreadsheet_and_is_read_back_whole() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let texts =
        ["007", "3 < 5", "=A1", "'tis", "-ing", "a, \"b\"", "@home", "1/2", "1. first", "<b>", "side a", "'=A1"];
    let pair = |texts: &[&str]| json!({"a": {"text": texts[0]}, "b": {"text": texts[1]}});
    let pairs: Value = texts.chunks(2).map(pair).chain([json!({"a": {"text": "ice cream 冰淇淋"}})]).collect();
    let id = server.set(&ada, pairs.clone()).await;
    let file = server.get(&format!("/sets/{id}/pairs.csv")).await.ok().as_str().unwrap().to_owned();
    assert!(file.contains("'=A1") && !file.contains("\n=A1"), "{file}");
    assert_eq!(server.upload(&ada, "/sets/read", file).await.ok()["pairs"], pairs);
}
