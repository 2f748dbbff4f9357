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
text_ += "{""ids"":[""levels/hill"",""levels/pond""],""rows"":[""[\""0530f2f2\"",0,0,0,704,0,0,6]"",""[\""32cecf05\"",0,0,724,427,0,26,2]""],""texts"":[""asset-bundles/game/_baked/levels-1.txt""],""cells"":[""asset-bundles/game/_baked/cells-1.bin""]}"
return text_
end function

function Hs2dTablePart1() as String
text_ = ""
text_ += "{""sign.txt"":""pkg:/asset-bundles/game/sign.txt""}"
return text_
end function

function Hs2dTablePart2() as String
text_ = ""
text_ += "{""cell"":[4,4],""extrude"":0,""pages"":[[""asset-bundles/game/_baked/page-0.png"",0,""""]],""columns"":[1],""places"":[0,0,8191,2047,4094,2046],""traits"":[[{""solid"":true},"""",0,[]],[{},"""",0,[[1,0,4,0,0,"""","""",{},{""shape"":""polygon"",""points"":[{""x"":0,""y"":0},{""x"":4,""y"":-4},{""x"":4,""y"":0}],""_outline"":[0,-4,4,0]}]]],[{},"""",0,[[1,4,4,0,0,"""","""",{},{""shape"":""polygon"",""points"":[{""x"":0,""y"":0},{""x"":-4,""y"":-4},{""x"":-4,""y"":0}],""_outline"":[-4,-4,0,0]}]]],[{},"""",0,[]],[{},""Coin"",0,[]]],"
text_ += """kinds"":[11,257,513,777,777,1025],""animations"":[[3,100,4,200,3]],""overhangs"":[],""pieces"":[[[0,0,4,4,-0.70710677,-0.70710677],[4,0,4,4,1,0],[0,4,4,4,0,1],1],[[0,0,4,4,0.70710677,-0.70710677],[0,0,0,4,-1,0],[0,4,4,4,0,1],2]],""shapeReach"":0,""tilesets"":[{""name"":""land"",""class"":"""",""properties"":{},""_names"":{},""_first"":0,""_sources"":""[1,16,12,4,16,16]""}]}"
return text_
end function

function Hs2dTablePart3() as String
text_ = ""
text_ += "[{""name"":""game"",""levels"":0,""assets"":1,""atlases"":[2]}]"
return text_
end function
