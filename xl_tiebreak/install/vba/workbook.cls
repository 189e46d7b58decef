Option Explicit

#If Mac = 0 Then

Private WithEvents Host As Application

Public Sub WatchWorkbooks()
    ' The workbook that started Excel may be open already.
    Dim Book As Workbook
    If Not Host Is Nothing Then Exit Sub
    Set Host = Application
    For Each Book In Application.Workbooks
        MendSoon Book
    Next
End Sub

Private Sub Host_WorkbookOpen(ByVal Wb As Workbook)
    MendSoon Wb
End Sub

#End If
