//! The definitions that we add, with all that the editor's schema requires of them.

use alloc::format;
use alloc::string::String;

use crate::json::{Json, listed};
use crate::schema::{EntityDef, EnumValue, FieldDef, LayerDef, ValueDef};

pub(super) fn layer(LayerDef { identifier, uid, grid_size, .. }: &LayerDef) -> String {
    format!(
        r#"{{
			"__type": "Entities", "identifier": "{identifier}", "type": "Entities", "uid": {uid}, "doc": null,
			"uiColor": null, "gridSize": {grid_size}, "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1,
			"inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true,
			"renderInWorldView": true, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0,
			"parallaxScaling": true, "requiredTags": [], "excludedTags": [], "autoTilesKilledByOtherLayerUid": null,
			"uiFilterTags": [], "useAsyncRender": false, "intGridValues": [], "intGridValuesGroups": [],
			"autoRuleGroups": [], "autoSourceLayerDefUid": null, "tilesetDefUid": null, "tilePivotX": 0,
			"tilePivotY": 0, "biomeFieldUid": null
		}}"#
    )
}

pub(super) fn entity(def: &EntityDef) -> String {
    let EntityDef { identifier, uid, width, height, color, .. } = def;
    let fields = listed(def.field_defs.iter().map(field));
    format!(
        r#"{{
			"identifier": "{identifier}", "uid": {uid}, "tags": [], "exportToToc": false, "allowOutOfBounds": false,
			"doc": null, "width": {width}, "height": {height}, "resizableX": true, "resizableY": true, "minWidth": null,
			"maxWidth": null, "minHeight": null, "maxHeight": null, "keepAspectRatio": false, "tileOpacity": 1,
			"fillOpacity": 0.5, "lineOpacity": 1, "hollow": false, "color": "{color}", "renderMode": "Rectangle",
			"showName": true, "tilesetId": null, "tileRenderMode": "FitInside", "tileRect": null, "uiTileRect": null,
			"nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
			"pivotX": 0, "pivotY": 0, "fieldDefs": [{fields}]
		}}"#
    )
}

fn field(def: &FieldDef) -> String {
    let (FieldDef { identifier, uid, kind, .. }, entry, is_array) =
        (def, def.entry(), def.is_array());
    let can_be_null = entry != "Bool";
    let shown = match &**identifier {
        "name" | "requires" | "spends" => "ValueOnly",
        _ if entry == "EntityRef" => "RefLinkBetweenCenters",
        _ => "Hidden",
    };
    format!(
        r#"{{
				"identifier": "{identifier}", "doc": null, "__type": "{kind}", "uid": {uid}, "type": "F_{entry}",
				"isArray": {is_array}, "canBeNull": {can_be_null}, "arrayMinLength": null, "arrayMaxLength": null,
				"editorDisplayMode": "{shown}", "editorDisplayScale": 1, "editorDisplayPos": "Beneath",
				"editorLinkStyle": "CurvedArrow", "editorDisplayColor": null, "editorAlwaysShow": false,
				"editorShowInWorld": true, "editorCutLongValues": true, "editorTextSuffix": null, "editorTextPrefix": null,
				"useForSmartColor": false, "exportToToc": false, "searchable": false, "min": null, "max": null,
				"regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null,
				"symmetricalRef": false, "autoChainRef": false, "allowOutOfLevelRef": true, "allowedRefs": "Any",
				"allowedRefsEntityUid": null, "allowedRefTags": [], "tilesetUid": null
			}}"#
    )
}

pub(super) fn value(ValueDef { value, identifier, color, .. }: &ValueDef) -> String {
    let identifier = Json(identifier);
    format!(
        r#"{{ "value": {value}, "identifier": {identifier}, "color": "{color}", "tile": null, "groupUid": 0 }}"#
    )
}

pub(super) fn enum_value(EnumValue { id, .. }: &EnumValue) -> String {
    const GOLD: u32 = 0xFF_C9_3C;
    format!(r#"{{ "id": "{id}", "tileRect": null, "color": {GOLD} }}"#)
}
