//! A language server for both languages, on the same compile path as everything else.

mod assist;
mod documents;
mod problems;
mod symbols;

use std::error::Error;

use ls_types::notification::{self as told, Notification as _};
use ls_types::request::{self as asked, Request as _};
use ls_types::{
    CompletionOptions, OneOf, ServerCapabilities, SignatureHelpOptions, TextDocumentPositionParams,
    TextDocumentSyncKind,
};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, from_value, json};

use crate::program::Builder;
use assist::Cursor;
use documents::Documents;
use problems::Problems;

/// Serves one editor on standard input and output, until it says to stop.
pub fn serve(builder: Builder) -> Result<(), Box<dyn Error>> {
    let (connection, threads) = Connection::stdio();
    let client = from_value(connection.initialize(json!(capabilities()))?).unwrap_or_default();
    let mut documents = Documents::new(&client, builder.options().clone());
    let mut problems = Problems::new(builder);
    let mut is_checked = true;
    for message in &connection.receiver {
        match message {
            Message::Request(request) if connection.handle_shutdown(&request)? => break,
            Message::Request(request) => {
                connection.sender.send(answer(request, &documents).into())?
            }
            // A notification has no answer, so one that is malformed can only be passed over.
            Message::Notification(news) => is_checked &= note(news, &mut documents).is_none(),
            Message::Response(_) => {}
        }
        // Keystrokes that came during one check are all taken in before the next.
        if !is_checked && connection.receiver.is_empty() {
            for params in problems.check(&mut documents) {
                let method = told::PublishDiagnostics::METHOD.to_owned();
                connection.sender.send(Notification::new(method, params).into())?;
            }
            is_checked = true;
        }
    }
    drop(connection);
    Ok(threads.join()?)
}

fn capabilities() -> ServerCapabilities {
    let triggers = |characters: &str| Some(characters.chars().map(String::from).collect());
    let sync = ls_types::TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        save: Some(true.into()),
        ..Default::default()
    };
    ServerCapabilities {
        text_document_sync: Some(sync.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: triggers("<\"/"),
            ..Default::default()
        }),
        signature_help_provider: Some(SignatureHelpOptions {
            trigger_characters: triggers("(,"),
            ..Default::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}

fn answer(Request { id, method, params }: Request, documents: &Documents) -> Response {
    let assist: fn(Cursor) -> Value = match method.as_str() {
        asked::Completion::METHOD => |cursor| json!(cursor.completions()),
        asked::HoverRequest::METHOD => |cursor| json!(cursor.hover()),
        asked::SignatureHelpRequest::METHOD => |cursor| json!(cursor.signature_help()),
        asked::GotoDefinition::METHOD => |cursor| json!(cursor.definition()),
        _ => return Response::new_err(id, ErrorCode::MethodNotFound as i32, method),
    };
    match from_value::<TextDocumentPositionParams>(params) {
        Ok(place) => Response::new_ok(id, Cursor::at(&place, documents).map(assist)),
        Err(cause) => Response::new_err(id, ErrorCode::InvalidParams as i32, cause.to_string()),
    }
}

/// Returns `Some` if any file may have changed.
fn note(Notification { method, params }: Notification, documents: &mut Documents) -> Option<()> {
    match method.as_str() {
        told::DidOpenTextDocument::METHOD => {
            let opened: ls_types::DidOpenTextDocumentParams = from_value(params).ok()?;
            documents.set(opened.text_document.uri, opened.text_document.text)
        }
        told::DidChangeTextDocument::METHOD => {
            let mut changed: ls_types::DidChangeTextDocumentParams = from_value(params).ok()?;
            documents.set(changed.text_document.uri, changed.content_changes.pop()?.text)
        }
        told::DidCloseTextDocument::METHOD => {
            let closed: ls_types::DidCloseTextDocumentParams = from_value(params).ok()?;
            documents.close(&closed.text_document.uri)
        }
        told::DidSaveTextDocument::METHOD => {
            documents.forget_includers();
            Some(())
        }
        _ => None,
    }
}
