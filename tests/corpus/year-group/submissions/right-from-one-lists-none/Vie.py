# -*- coding: latin-1 -*-
def Remplir(Mat,nl,nc):
   for i in range(1,nl+1):
      for j in range(1,nc+1):
         e=9
         while e!=0 and e!=1:
            e=int(input("Ligne "+str(i)+" colonne "+str(j)+" : "))
         Mat[i][j]=e
def Voisins(Mat,nl,nc,i,j):
   res=0
   for u in range(i-1,i+2):
      for v in range(j-1,j+2):
         if 1<=u<=nl and 1<=v<=nc and not(u==i and v==j):
            res=res+Mat[u][v]
   return res
def Generation(Mat,nl,nc,Nouv):
   for i in range(1,nl+1):
      for j in range(1,nc+1):
         res=Voisins(Mat,nl,nc,i,j)
         if 3-Mat[i][j]<=res<=3:
            Nouv[i][j]=1
         else:
            Nouv[i][j]=0
def Afficher(Mat,nl,nc):
   for i in range(1,nl+1):
      for j in range(1,nc+1):
         if Mat[i][j]==1:
            print(end="#")
         else:
            print(end=".")
      print()
nl=0;nc=0;g=0
while nl<3 or nl>10 or nc<3 or nc>10:
   nl=int(input("Nombre de lignes : "))
   nc=int(input("Nombre de colonnes : "))
Mat=[[None]*(nc+1) for i in range(nl+1)]
Nouv=[[None]*(nc+1) for i in range(nl+1)]
Remplir(Mat,nl,nc)
while g<1 or g>10:
   g=int(input("Nombre de générations : "))
for k in range(g):
   Generation(Mat,nl,nc,Nouv)
   Mat,Nouv=Nouv,Mat
print("Résultat :")
Afficher(Mat,nl,nc)
print("Vivantes :",sum(r.count(1) for r in Mat))
print("Fin du programme")
exit()
