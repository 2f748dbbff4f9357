sub Main()
    print "Format"; Hs2dTablesVersion()
end sub
