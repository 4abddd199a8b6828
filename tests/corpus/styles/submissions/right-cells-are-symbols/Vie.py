from numpy import array
def remplir(M,l,c):
    for i in range(l):
        for j in range(c):
            x=-1
            while x<0 or x>1:
                x=int(input("vivante(1) ou morte(0) : "))
            if x==1:
                M[i,j]="#"
            else:
                M[i,j]="."
def voisins(M,l,c,i,j):
    ch=""
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if 0<=a<l and 0<=b<c and not(a==i and b==j):
                ch=ch+M[a,b]
    return ch.count("#")
def generation(M,l,c,N):
    for i in range(l):
        for j in range(c):
            k=voisins(M,l,c,i,j)
            if k==2:
                N[i,j]=M[i,j]
            elif k==3:
                N[i,j]="#"
            else:
                N[i,j]="."
def afficher(M,l,c):
    for i in range(l):
        for j in range(c):
            print(M[i,j],end="")
        print("")
#pp
l=0
while l<3 or l>10:
    l=int(input("l="))
c=0
while c<3 or c>10:
    c=int(input("c="))
M=array([["."]*10]*10)
N=array([["."]*10]*10)
remplir(M,l,c)
g=0
while g<1 or g>10:
    g=int(input("g="))
for k in range(g):
    generation(M,l,c,N)
    M=N.copy()
afficher(M,l,c)
print("Vivantes : "+str(list(M.flatten()).count("#")))
