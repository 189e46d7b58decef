-- Starts Python for the buttons of xl_tiebreak. It runs in the background, or Excel could not answer it.
on RunAction(action)
	set python to quoted form of ({{python}})
	try
		do shell script "test -x " & python
	on error
		return "gone"
	end try
	try
		do shell script python & " -E -c " & quoted form of "{{start}} from xl_tiebreak.excel import mac_process; mac_process.probe()"
	on error reason
		return reason
	end try
	set code to "{{start}} from xl_tiebreak.excel import mac_process; mac_process.press(sys.argv[1])"
	do shell script python & " -E -c " & quoted form of code & " " & quoted form of action & " > /dev/null 2>&1 &"
	return ""
end RunAction
