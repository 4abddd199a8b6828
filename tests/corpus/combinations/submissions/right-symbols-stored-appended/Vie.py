VIE = "#"
MORT = "."
def remplir(T,l,c):
  for i in range(l):
    T.append([])
    while len(T[i])<c:
      x=int(input("case "+str(i+1)+"."+str(len(T[i])+1)+" ? "))
      if x==1:
        T[i].append(VIE)
      elif x==0:
        T[i].append(MORT)
      else:
        print("0 ou 1 !")
def voisins(T,l,c,i,j):
  autour=[T[x][y] for x in (i-1,i,i+1) for y in (j-1,j,j+1) if x in range(l) and y in range(c)]
  autour.remove(T[i][j])
  return autour.count(VIE)
def generation(T,l,c,R):
  for i in range(l):
    R.append([])
    for j in range(c):
      v=voisins(T,l,c,i,j)
      if v==2:
        R[i].append(T[i][j])
      elif v==3:
        R[i].append(VIE)
      else:
        R[i].append(MORT)
def afficher(T,l,c):
  for i in range(l):
    print("".join(T[i]))
l=int(input("lignes ? "))
while l>10 or l<3:
  l=int(input("lignes ? "))
c=int(input("colonnes ? "))
while c>10 or c<3:
  c=int(input("colonnes ? "))
T=[]
remplir(T,l,c)
g=int(input("g ? "))
while g>10 or g<1:
  g=int(input("g ? "))
while g:
  R=[]
  generation(T,l,c,R)
  T=R
  g-=1
afficher(T,l,c)
print("Vivantes :",str(T).count(VIE))
