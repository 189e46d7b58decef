' From here on, this module is xl_tiebreak's. The template's own procedures look for an interpreter and
' an import path in and beside the active workbook, so none of them is kept.

#If Mac Then
#ElseIf VBA7 Then
    Private Declare PtrSafe Function LoadLibraryW Lib "kernel32" (ByVal FileName As LongPtr) As LongPtr
#Else
    Private Declare Function LoadLibraryW Lib "kernel32" (ByVal FileName As Long) As Long
#End If

Private Const Remedy As String = " Run 'xl-tiebreak doctor' in a terminal."

#If Mac Then

Function XLPy()
    Err.Raise 1000, Description:="#TB Excel for Mac has no cell functions from Python. Use Write sheets."
End Function

Sub RunAction(ByVal Action As String)
    Dim Answer As String
    On Error GoTo failed
    Answer = AppleScriptTask("xl_tiebreak.applescript", "RunAction", Action)
    If Answer = "" Then Exit Sub
failed:
    MsgBox "Python could not be started." & Remedy, vbCritical, "Tie-breaks"
End Sub

#Else

Private Function Interpreter() As String
    Interpreter = {{python}}
End Function

Private Function DllPath() As String
    #If Win64 Then
        DllPath = {{dll64}}
    #Else
        DllPath = {{dll32}}
    #End If
End Function

Private Function ServerCommand() As String
    ' The DLL starts Python through an ANSI call, so a path outside the code page goes by its short form.
    Dim Python As String
    Python = Interpreter()
    If StrConv(StrConv(Python, vbFromUnicode), vbUnicode) <> Python Then
        Python = CreateObject("Scripting.FileSystemObject").GetFile(Python).ShortPath
    End If
    ServerCommand = """" & Python & """ -E -c ""{{start}} import xl_tiebreak.excel.server as s; s.serve('$(CLSID)')"""
End Function

Function XLPy()
    Static Ready As String
    Dim Dll As String
    If Ready = "" Then
        Dll = DllPath()
        If LoadLibraryW(StrPtr(Dll)) = 0 Then Err.Raise 1000, Description:="#TB " & Dll & " cannot be loaded." & Remedy
        Ready = ServerCommand()
    End If
    If 0 <> XLPyDLLActivateAuto(XLPy, Ready, 1) Then Err.Raise 1000, Description:="#TB " & XLPy & Remedy
End Function

Sub RunAction(ByVal Action As String)
    On Error GoTo failed
    XLPy.SetAttr XLPy.Module("xlwings._xlwindows"), "BOOK_CALLER", ActiveWorkbook
    XLPy.Exec "from xl_tiebreak.excel import macros; macros.press('" & Action & "')"
    Exit Sub
failed:
    MsgBox Err.Description, vbCritical, "Tie-breaks"
End Sub

#End If
