' Written by tilebake, format 4. Do not edit: the next build replaces this file.

function Hs2dTables() as Object
tables_ = []
tables_.Push([Hs2dTablePart0])
tables_.Push([Hs2dTablePart1])
tables_.Push([Hs2dTablePart2])
tables_.Push([Hs2dTablePart3])
return { version: 4, tables: tables_ }
end function

function Hs2dTablePart0() as String
text_ = ""
text_ += "{""ids"":[""wood""],""rows"":[""[\""e44647ae\"",0,0,0,714,0,0,6]""],""texts"":[""asset-bundles/game/_baked/levels-1.txt""],""cells"":[""asset-bundles/game/_baked/cells-1.bin""]}"
return text_
end function

function Hs2dTablePart1() as String
text_ = ""
text_ += "{}"
return text_
end function

function Hs2dTablePart2() as String
text_ = ""
text_ += "{""cell"":[4,4],""extrude"":0,""pages"":[[""asset-bundles/game/_baked/page-0.png"",0,""""]],""columns"":[1],""places"":[0,0,0,0],""traits"":[[{},"""",0,[],{""x"":0,""y"":-3,""width"":6,""height"":7}],[{},"""",-1,[]]],""kinds"":[1,256,256,256],""animations"":[],""overhangs"":[[0,-1,1,1,-1,2,1,0,3,0]],""pieces"":[],""shapeReach"":-1,""tilesets"":[{""name"":""trees"",""class"":"""",""properties"":{},""_names"":{},""_first"":0,""_sources"":""[49]""}]}"
return text_
end function

function Hs2dTablePart3() as String
text_ = ""
text_ += "[{""name"":""game"",""levels"":0,""assets"":1,""atlases"":[2]}]"
return text_
end function
