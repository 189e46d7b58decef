Attribute VB_Name = "TiebreakRibbon"
Option Explicit

Sub TiebreakLoad(Ribbon As IRibbonUI)
    ' Excel keeps no help for arguments, so it is given at each start. It accepts it only from a visible workbook.
    #If Mac = 0 Then
        On Error Resume Next
        Application.ScreenUpdating = False
        ThisWorkbook.IsAddin = False
{{help}}
        ThisWorkbook.IsAddin = True
        ThisWorkbook.Saved = True
        Application.ScreenUpdating = True
        ThisWorkbook.WatchWorkbooks
    #End If
End Sub

Sub TiebreakButton(Control As IRibbonControl)
    If ActiveWorkbook Is Nothing Then Workbooks.Add
    If Control.Tag = "new" Then
        AskForCrosstable
    Else
        RunAction Control.Tag
    End If
End Sub

Private Sub AskForCrosstable()
    ' Of what the user types, only numbers are passed on.
    Dim Players As Variant, Rounds As Variant, Twice As Long, InTurkey As Long
    Players = Application.InputBox({{say ask-players}}, {{say button:new}}, 8, Type:=1)
    If VarType(Players) = vbBoolean Then Exit Sub
    Rounds = Application.InputBox({{say ask-rounds}}, {{say button:new}}, 0, Type:=1)
    If VarType(Rounds) = vbBoolean Then Exit Sub
    If Rounds = 0 Then Twice = Abs(MsgBox({{say ask-double}}, vbYesNo + vbDefaultButton2, {{say button:new}}) = vbYes)
    InTurkey = Abs(Application.International(xlCountrySetting) = 90)
    RunAction "new " & CLng(Abs(Players)) & " " & CLng(Abs(Rounds)) & " " & Twice & " " & InTurkey & " {{lang}}"
End Sub
