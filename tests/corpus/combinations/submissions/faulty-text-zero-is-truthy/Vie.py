from numpy import array
def Remplir(G,l,c):
    for i in range(l):
        t=[]
        while len(t)!=c or [x for x in t if x not in("0","1")]:
            t=input("L: ").split()
        for j in range(c):
            G[i,j]=t[j]
def Voisins(G,l,c,i,j):
    z=G[max(i-1,0):min(i+2,l),max(j-1,0):min(j+2,c)]
    return sum(int(x) for x in z.flat)-int(G[i,j])
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            N[i,j]=str(int(v==3 or v==2 and G[i,j]=="1"))
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]:
                print("#",end="")
            else:
                print(".",end="")
        print()
G=array([[str]*12]*12)
N=array([[str]*12]*12)
l=c=g=-5
while not(l>=3 and l<=10): l=int(input("l: "))
while not(c>=3 and c<=10): c=int(input("c: "))
Remplir(G,l,c)
while not(g>=1 and g<=10): g=int(input("g: "))
for k in range(g):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
print("Vivantes :",(G=="1").sum())
