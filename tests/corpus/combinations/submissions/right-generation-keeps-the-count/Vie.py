def remplir(mat,nbl,nbc):
   for lig in range(1,nbl+1):
      for col in range(1,nbc+1):
         while mat[lig][col] not in ETATS:
            mat[lig][col]=int(input("mat[%d,%d] "%(lig,col)))

def voisins(mat,nbl,nbc,lig,col):
   cpt=0
   for dl,dc in AUTOUR:
      if 0<lig+dl<=nbl and 0<col+dc<=nbc:
         cpt+=mat[lig+dl][col+dc]
   return cpt

def generation(mat,nbl,nbc,nouv):
   global total
   total=0
   for lig in range(1,nbl+1):
      for col in range(1,nbc+1):
         if voisins(mat,nbl,nbc,lig,col) in REGLE[mat[lig][col]]:
            nouv[lig][col]=1
            total+=1
         else:
            nouv[lig][col]=0

def afficher(mat,nbl,nbc):
   for lig in range(1,nbl+1):
      for col in range(1,nbc+1):
         print(DESSIN[mat[lig][col]],end='')
      print()

ETATS=[0,1]
nbl=nbc=nbg=0
while not 3<=nbl<=10:
   nbl=int(input("nbl "))
while not 3<=nbc<=10:
   nbc=int(input("nbc "))
mat=[[None]*11 for _ in range(11)]
remplir(mat,nbl,nbc)
while not 1<=nbg<=10:
   nbg=int(input("nbg "))
AUTOUR=[(a,b) for a in (-1,0,1) for b in (-1,0,1) if (a,b)!=(0,0)]
REGLE=[[3],[2,3]]
nouv=[[None]*11 for _ in range(11)]
for _ in range(nbg):
   generation(mat,nbl,nbc,nouv)
   mat=[r[:] for r in nouv]
DESSIN=".#"
afficher(mat,nbl,nbc)
print("Vivantes :",total)
