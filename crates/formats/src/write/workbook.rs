//! The least that makes an xlsx file. Unlike CSV it can say that 007 and =1+1 are text.

use super::tables::{Cell, Table};
use super::xml::escaped;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const CONTENT_TYPE: &str = "application/vnd.openxmlformats";

pub(super) fn write(table: &Table) -> Vec<u8> {
    let cell = |cell: Cell| match cell {
        Cell::Text(text) => format!(
            r#"<c t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
            escaped(text)
        ),
        Cell::Number(number) => format!("<c><v>{number}</v></c>"),
    };
    let rows: String = table
        .rows()
        .map(|row| format!("<row>{}</row>", row.map(cell).collect::<String>()))
        .collect();
    let main = format!(r#"xmlns="{SCHEMAS}/spreadsheetml/2006/main""#);
    let relation = format!("{SCHEMAS}/officeDocument/2006/relationships");
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="r1" Type="{relation}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let part = |name: &str, kind: &str| {
        format!(
            r#"<Override PartName="/xl/{name}.xml" ContentType="{CONTENT_TYPE}-officedocument.spreadsheetml.{kind}+xml"/>"#
        )
    };
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="{CONTENT_TYPE}-package.relationships+xml"/>{}{}</Types>"#,
        part("workbook", "sheet.main"),
        part("worksheets/sheet1", "worksheet"),
    );
    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook {main} xmlns:r="{relation}"><sheets><sheet name="Nodes" sheetId="1" r:id="r1"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet {main}><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ];
    let pack = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in &parts {
            archive.start_file(
                *name,
                SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated),
            )?;
            archive.write_all(content.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    pack().expect("writing to memory cannot fail")
}
